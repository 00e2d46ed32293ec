import { expect, test } from './fixtures';

test('acquire, craft, use until it vanishes, undo and reload', async ({ player, page }) => {
  await player.tap('Try Witchgates');
  await player.useRealDice();
  await player.tap('Acquire');
  await player.fill({ 'Of what kind': 'feather' });
  await player.roll(6, 2);
  await player.fill({ 'Add a descriptive word': 'Singing' });
  await player.tap('Add word');
  await expect(player.result).toContainText('found Singing feather');

  await player.pick('Craft');
  await player.tap('Singing feather', 'Moth dust', /^Impact/, /^Mobility/);
  await player.fill({ 'Call it': 'Wing charm' });
  await expect(page.getByText('2 uses')).toBeVisible();
  await player.roll(6, 1, 1);

  await player.pick('Check');
  await player.tap('Impact Wing charm');
  await player.roll(6, 1, 1);
  await expect(player.result).toContainText('high effect');
  await player.go('Sheet');
  await player.expectMeter('Wing charm', 1);
  await player.tap('Use Wing charm');
  await expect(player.status).toContainText('Wing charm is used up');
  await expect(page.getByRole('meter', { name: 'Wing charm' })).toBeHidden();

  await player.tap('Undo Used Wing charm');
  await player.expectMeter('Wing charm', 1);
  await page.reload();
  await player.expectMeter('Wing charm', 1);
});

test('a ruling changes the next roll, and a refusal says why', async ({ player }) => {
  await player.tap('Try Witchgates');
  await player.useRealDice();
  await player.go('Settings');
  await player.choose('Faces that glance', '5 only');
  await player.go('Sheet');
  await player.tap('Mend 1');
  await player.roll(4);
  await expect(player.result).toContainText('Miss');

  await player.pick('Craft');
  await player.tap('Moth dust', 'Roll dice');
  await expect(player.alert).toContainText('Crafting needs 2 esoterics');
});
