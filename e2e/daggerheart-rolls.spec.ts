import { expect, test } from './fixtures';

test.beforeEach(async ({ player }) => {
  await player.tap('Try Daggerheart');
  await player.useRealDice();
});

test('a feature sets up its roll, the odds follow the options, and the options reset', async ({
  player,
  page,
}) => {
  const odds = page.getByRole('group', { name: 'Odds' });
  await player.tap(/^Rigging Runner/);
  await expect(odds).toContainText('78% to succeed against Difficulty 12');
  await player.tap(/^Ferry guard/, 'Disadvantage');
  await expect(odds).toContainText('68% to succeed');
  await player.roll(3, 7, 3);
  await expect(player.result).toContainText('Failure with Fear');
  await expect(player.button('Disadvantage')).toHaveAttribute('aria-pressed', 'false');

  await player.tap('Add a bonus');
  await player.type('+1\n');
  await expect(player.result).toContainText('Success with Fear');
  await player.go('Encounter');
  await player.expectMeter('Fear', 5);
  await player.expectMeter('The tide comes in', 7);
  await player.tap('Undo Rigging Runner roll');
  await player.expectMeter('Fear', 4);
});

test('a helper pays, and a reaction pays nothing out', async ({ player, page }) => {
  await player.tap('Strength +1');
  await page.getByText('Help an Ally, and bonus dice').click();
  await player.tap(/^Oswin Vale/);
  await player.roll(8, 2, 4);
  await expect(player.status).toContainText('15 with Hope · Oswin Vale: −1 Hope · +1 Hope');
  await player.pick('Reaction');
  await player.roll(2, 9);
  await player.tap('Passed');
  await expect(player.status).toContainText('Strength reaction: 12 · Success.');
});

test('one attack and one damage roll serve several targets', async ({ player }) => {
  await player.tap(/^Longsword/, 'Drowned Bellringer', 'Reed Lurker');
  await player.roll(4, 4);
  await player.tap(/^Roll damage/);
  await player.typeDice(1);
  await expect(player.result).toContainText(
    '1 + 3 Longsword + 1 Combat Training + 10 Critical = 15',
  );
  await player.go('Encounter');
  // 15 just meets the Bellringer's Severe threshold.
  await player.expectMeter('HP, Drowned Bellringer', 3);
  await player.expectMeter('HP, Reed Lurker', 3);
  await player.expectMeter('HP, Reed Lurker 2', 0);
});

test('an unarmed attack deals d4s', async ({ player }) => {
  await player.tap(/^Unarmed/);
  await player.roll(9, 4);
  await player.tap('Roll damage');
  await player.typeDice(3);
  await expect(player.result.getByRole('img', { name: 'd4: 3' })).toBeVisible();
});

test('spells become active, several at once, and end early', async ({ player, page }) => {
  await player.switchTo('Oswin');
  await player.tap(/^Marsh Light/, /^Fogbank/);
  await player.roll(9, 4);
  await player.go('Sheet');
  const active = page.getByRole('region', { name: 'Active spells and effects' });
  await expect(active).toContainText(/Marsh Light Until a rest.*Fogbank Temporary/);
  await player.tap('End Fogbank');
  await expect(active).not.toContainText('Fogbank');
});

test('a group roll gathers rolled and told results', async ({ player, page }) => {
  await player.tap(/^Group roll/, 'Sable Quickpaw', 'Start group roll');
  await expect(page.getByRole('heading', { name: 'Oswin Vale supports' })).toBeVisible();
  await player.fill({ Difficulty: '12' });
  await player.roll(9, 8);
  await expect(page.getByRole('heading', { name: 'Brannoch Ode supports' })).toBeVisible();
  await page.reload();
  await player.tap('They passed');
  await expect(page.getByRole('heading', { name: 'Mira Thorne leads, with +2' })).toBeVisible();
  await player.roll(5, 7);
  await expect(player.status).toContainText('16 with Fear · +1 Fear');
});

test('a Tag Team takes a told result, and is marked until a new session', async ({ player }) => {
  await player.tap(/^Tag Team/);
  await player.fill({ 'A partner on another phone': 'Ash' });
  await player.tap('Start');
  await expect(player.status).toContainText('Tag Team with Ash');
  await player.roll(2, 1);
  await player.fill({ 'Their total': '19' });
  await player.pick('Fear');
  await player.tap('Record their roll', /^Use Ash/);
  await expect(player.status).toContainText('+2 Fear');
  await player.fill({ 'Ash’s damage': '5' });
  await player.pick('Magic');
  await player.tap('Roll damage');
  await player.typeDice(6);
  await expect(player.status).toContainText('15 magic damage');

  await player.go('Sheet');
  await expect(player.button(/^Tag Team/)).toContainText('Used this session');
  await player.go('Encounter');
  await player.tap('New session');
  await player.go('Sheet');
  await expect(player.button(/^Tag Team/)).toContainText('Ready');
});

test('a free roll takes notation, and refuses too many dice', async ({ player }) => {
  await player.go('Roll');
  await player.pick('Free');
  await player.fill({ 'Dice notation': '101d6' });
  await player.tap('Roll dice');
  await expect(player.alert).toContainText('100 at most');
  await player.fill({ 'Dice notation': 'D8 − 1' });
  await player.roll(6);
  await expect(player.result).toContainText('6 − 1 Modifier = 5');
});
