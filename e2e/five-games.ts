import { STRING_PACK } from '../src/testing/packs';
import { expect } from './fixtures';

export const GAMES = ['Daggerheart', 'Witchgates', 'The Lens', 'Obscured', 'd20 Advanced'];

/** Some of everything that a backup must hold. */
export async function playAllGames(player) {
  const { page } = player;
  for (const game of GAMES) {
    await player.tap(`Try ${game}`);
    await page.getByRole('tab').last().click();
    await player.fill({ 'Private to this device': `Notes on ${game}, für Zoë` });
    await player.tap('Save notes');
    await player.go('Roll');
    await player.tap('Roll dice');
    await expect(player.result).toBeVisible();
    await player.go('Settings');
    await page
      .getByRole('region', { name: 'Rulings' })
      .getByRole('combobox')
      .first()
      .selectOption({ index: 1 });
    await player.tap(/^Undo/, /^Redo/);
    await player.go('Home');
  }
  await player.go('Settings');
  await player.importFiles({ 'pack.json': JSON.stringify(STRING_PACK) });
  await player.confirmImport();
  await expect(player.report).toContainText('1 adversary');
}
