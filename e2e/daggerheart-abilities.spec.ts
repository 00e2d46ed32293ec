import { expect, test } from './fixtures';

async function create(player, className, subclass) {
  await player.go('New character for Daggerheart');
  await player.tap(className, subclass, /^Next/, 'Human', 'Wildborne', /^Next/, /^Next/, /^Next/);
  await player.type('Tam');
  await player.tap('Create character');
  await player.useRealDice();
}

const panel = (player, name) => player.page.getByRole('region', { name });

test('a Beastform takes 3 taps to enter and 1 to leave', async ({ player }) => {
  await create(player, 'Druid', 'Warden of Renewal');
  player.taps = 0;
  await player.tap(/^Beastform/, 'Agile Scout');
  await player.expectUsable();
  await player.tap('Use Beastform');
  expect(player.taps).toBe(3);

  await player.expectMeter('Stress', 1);
  await expect(player.button('Evasion 12')).toBeVisible();
  await expect(player.button(/^Agile Scout.*1d4/)).toBeVisible();
  await expect(player.button(/^Shortstaff \d/)).toBeHidden();
  await player.tap('End Beastform');
  await expect(player.button('Evasion 10')).toBeVisible();
});

test('a companion is named, attacks, is hurt and rests', async ({ player }) => {
  await create(player, 'Ranger', 'Beastbound');
  await player.tap('Name your companion');
  await player.fill({
    Name: 'Pip',
    Animal: 'Otter',
    'Its attack': 'Bite',
    'Experience 1': 'Swimmer',
  });
  await player.expectUsable();
  await player.tap('Save companion');
  await expect(panel(player, 'Pip')).toContainText('Otter · Evasion 10 · 1d6 physical, Melee');

  await player.tap(/^Companion: Bite/, /^Swimmer/);
  await player.roll(9, 3);
  await expect(player.result).toContainText(/16/);
  await player.tap('Roll damage');
  await player.typeDice(5);
  await expect(player.status).toContainText('Bite damage: 5');

  await player.go('Sheet');
  for (let hit = 0; hit < 3; hit++) await player.tap('Mark Stress, Pip');
  await expect(panel(player, 'Pip')).toContainText('Pip is away');
  await expect(player.button(/^Companion: Bite/)).toBeHidden();
});

test('an ability is built a step at a time, and plays', async ({ player, page }) => {
  await player.tap('Try Daggerheart');
  await player.useRealDice();
  await player.tap(/^Manage/, /^Edit/);
  await player.tap('Add feature or card');
  await player.type('Frost Spit');
  await player.tap('Edit its abilities, step by step', 'Add ability');
  await player.fill({ 'Cost in Stress': '1' });
  await player.choose('Targets', 'Foes');
  await player.choose('Roll', 'Agility');
  await page
    .getByRole('group', { name: 'On a success' })
    .getByRole('button', { name: 'Add step' })
    .click();
  await player.fill({ Plus: '4' });
  await page
    .getByRole('group', { name: 'On a success' })
    .getByRole('button', { name: 'Add step' })
    .click();
  await player.choose('Step', 'Give a condition');
  await player.fill({ Condition: 'Restrained' });
  await player.expectUsable();
  await player.tap(/^Save/);

  await player.section('Features');
  await expect(panel(player, 'Features')).toContainText(
    'On a success, deal 1d8+4 physical damage, they become Restrained',
  );
  await player.tap(/^Frost Spit/, /^Drowned Bellringer/);
  await player.roll(11, 9);
  await player.tap('Roll damage');
  await player.typeDice(4);
  await expect(player.result).toContainText(/Drowned Bellringer: .* HP · Restrained/);
});

test('Whirlwind takes the same roll to another foe, for half damage', async ({ player }) => {
  await player.tap('Try Daggerheart');
  await player.useRealDice();
  await player.tap(/^Longsword/, /^Drowned Bellringer/);
  await player.roll(11, 9);
  await player.tap(/^Whirlwind/);
  await player.button('Reed Lurker 2', player.page.getByRole('dialog')).click();
  await player.tap('Use Whirlwind', 'Roll damage');
  await player.typeDice(4);
  await expect(player.result).toContainText(/8 physical.*Reed Lurker 2: Half damage · Minor/);
});
