import { BOG_HAG, STRING_PACK, TYPED_PACK } from '../src/testing/packs';
import { expect, TABLET, test } from './fixtures';

async function levelUp(player, level, ...picks) {
  await player.tap('Level up');
  if (level === 2 || level === 5) await player.fill({ 'New Experience': `Lesson ${level}` });
  await player.tap(...picks);
  if (level === 5) {
    await player.choose('Second class', 'Wizard');
    await player.choose('Its subclass', 'School of War');
  }
  await player.page
    .getByRole('group', { name: level === 5 ? 'Codex' : 'Blade' })
    .getByRole('button')
    .first()
    .click();
  await player.expectUsable();
  await player.tap(`Become level ${level}`);
  await expect(player.status).toContainText(`Reached level ${level}`);
}

test('a campaign: create, play, rest, level to 5, multiclass and face death', async ({
  player,
  page,
}) => {
  await player.go('New character for Daggerheart');
  await player.tap('Warrior', 'Call of the Brave', /^Next/, 'Human', 'Wildborne', /^Next/);
  await page.reload();
  await player.tap(/^Next/, /^Next/);
  await expect(player.field('Name')).toBeFocused();
  await player.type('Tam');
  await player.tap('Create character');
  expect(player.taps).toBeLessThanOrEqual(12 - 2); // Two more to name the Experiences.

  await player.tap('Evasion 10');
  await expect(page.getByRole('dialog')).toContainText(/Warrior 11, Heavy −1.*Stress slots 7/);
  await player.tap('Close');
  await player.useRealDice();
  await player.tap('Take damage');
  await player.type('16\n');
  await player.tap(/^Battle Ritual/, /^Battle Ritual/);
  await expect(player.alert).toContainText('used up until the next long rest');

  await player.tap('Rest', 'Take a short rest');
  await player.typeDice(1);
  await player.expectMeter('HP', 1);

  await player.section('Story');
  await levelUp(player, 2, /^\+1 HP/, 'Take it twice');
  await levelUp(player, 3, /^\+1 Stress/, /^\+1 Evasion/);
  await levelUp(player, 4, /^\+1 Stress/, /^\+1 to two traits/, 'Agility +2', 'Strength +1');
  await levelUp(player, 5, /^Multiclass/);
  await player.section('Features');
  await expect(page.getByRole('region', { name: 'Features' })).toContainText(
    /Spellcast trait: Knowledge.*Strange Patterns/,
  );
  await player.section('Play');
  await player.tap(/^Undo Reached/, /^Redo/);
  await expect(player.button('Proficiency 3')).toBeVisible();

  for (let blow = 0; blow < 3; blow++) {
    await player.tap('Take damage');
    await player.type('99\n');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await player.tap('Death move', /^Avoid Death/);
  await player.typeDice(5);
  await expect(player.result).toContainText('A scar');
  await player.go('Sheet');
  await expect(page.getByRole('meter', { name: 'Hope' })).toHaveAttribute('aria-valuemax', '5');
});

test('the GM imports, prepares and runs an encounter', async ({ player, page }) => {
  await page.setViewportSize(TABLET);
  await player.tap('Try Daggerheart');
  await player.useRealDice();
  await player.go('Settings');
  const files = {
    'a.txt': `\uFEFF${JSON.stringify([...STRING_PACK, { ...BOG_HAG, name: 'Odd', hp: 'x' }])}`,
    'b.json': JSON.stringify(TYPED_PACK),
  };
  await player.importFiles(files);
  await expect(player.report).toContainText(
    /1 adversary, 1 domain card.*Skipped Odd: its HP.*1 weapon and 1 class/,
  );
  await player.confirmImport();
  await player.importFiles(files);
  await expect(player.report).toContainText('all here already');

  await player.go('Encounter');
  await player.tap('Prepare a scene');
  await player.fill({ 'Scene name': 'The pond', Search: 'GÉESE' });
  await player.tap(/^Add Bog Hag/);
  await player.fill({ Search: 'candle' });
  await player.tap('Add Candle Imp');
  await expect(page.getByText('3 of 14 battle points')).toBeVisible();
  await player.expectUsable();
  await player.tap('Save scene');
  await player.go('Settings');
  await player.tap('Remove a and 1 more');
  await player.go('Encounter');

  await player.tap('Start The pond', /^Honk, Bog Hag/, 'Use Honk');
  await player.typeEveryDie(1);
  await player.expectMeter('Fear', 2);
  await player.tap(/^Details of Bog Hag/);
  await expect(page.getByText('<img src=x onerror=alert(1)>')).toBeVisible();
  await player.tap('Roll 1d8, Honk');
  await player.typeDice(8);
  await player.button('Mira Thorne', player.result).click();
  await player.tap('Apply damage');
  await expect(page.getByRole('region', { name: 'Party' })).toContainText('HP 2/6');

  await player.tap('Damage, Candle Imp');
  await player.type('6\n');
  await expect(page.getByText('1 of 4 standing')).toBeVisible();
  await player.expectUsable();
});

test('homebrew computes, and travels as a pack', async ({ player }) => {
  await player.tap('Try Daggerheart');
  await player.section('Features');
  await player.tap('Add a feature', 'New homebrew feature');
  await player.fill({ 'Feature name': 'Eelskin' });
  await player.tap('Add effect');
  await player.expectUsable();
  await player.tap('Save feature', 'Add Eelskin');
  await player.section('Play');
  await expect(player.button('Evasion 11')).toBeVisible();

  await player.go('Settings');
  const pack = await player.download('Export Homebrew');
  await player.tap('Remove Homebrew');
  await player.importFiles({ 'pack.json': pack });
  await expect(player.report).toContainText('1 feature.');
});

test('a held roll says so on the sheet, and the last HP leads to a Blaze of Glory', async ({
  player,
  page,
}) => {
  await player.go('New character for Daggerheart');
  await player.tap('Warrior', /^Next/, 'Katari', /^Next/, /^Next/, /^Next/);
  await player.fill({ Name: 'Sable' });
  await player.tap('Create character');
  await player.useRealDice();
  await player.tap(/^Agility/);
  await player.roll(9, 4);
  await player.go('Sheet');
  await expect(player.button(/payout is held/)).toBeVisible();
  await player.tap(/payout is held/, /^Keep/);
  await player.go('Sheet');
  await expect(player.button(/payout is held/)).toBeHidden();

  await player.tap('Take damage');
  await player.type('9x');
  await expect(page.getByRole('dialog')).toContainText('How much damage?');
  await page.keyboard.press('Escape');

  await player.tap(...Array(6).fill('Mark HP'), 'Death move', /^Blaze of Glory/);
  await expect(page.getByRole('main')).toContainText('100%');
  await expect(player.result).toBeHidden();
});
