import { expect, test } from './fixtures';

test('a first roll takes 3 taps from the first visit', async ({ player }) => {
  await player.tap('Try Daggerheart', 'Agility +2', 'Roll dice');
  await expect(player.status).toContainText(/Agility roll: \d+/);
});

test('the defences, tracks, traits and weapons fit a phone without scrolling', async ({
  player,
  page,
}) => {
  await player.tap('Try Daggerheart');
  for (const name of [
    /^Evasion/,
    'Mark HP',
    'Gain Hope',
    /^Knowledge/,
    /^Longsword/,
    /^Tag Team/,
  ]) {
    await expect(player.button(name)).toBeInViewport({ ratio: 1 });
  }
  for (const name of ['Sheet', 'Roll', 'Encounter', 'History', 'Settings']) {
    await expect(page.getByRole('link', { name, exact: true })).toBeInViewport();
  }
});

const TASKS = {
  'a trait roll with an Experience and advantage': [
    ['Agility +2', /^Ferry guard/, 'Advantage', 'Roll dice'],
    /Advantage.*Ferry guard/,
  ],
  'an attack and its damage': [
    [/^Longsword/, 'Roll dice', /^Roll damage/],
    /Longsword damage: \d+/,
  ],
  'a change and its undo': [['Mark Stress', 'Undo Marked 1 Stress'], 'Undone: Marked 1 Stress'],
};

for (const [task, [taps, status]] of Object.entries(TASKS)) {
  test(`${task} takes ${taps.length} taps`, async ({ player }) => {
    await player.tap('Try Daggerheart', ...taps);
    await expect(player.status).toContainText(status);
  });
}

test('9 damage with armor takes 3 taps, with a preview', async ({ player, page }) => {
  await player.tap('Try Daggerheart', 'Take damage');
  await player.type('9');
  await expect(page.getByText('9 damage: Major, 2 HP')).toBeVisible();
  await player.tap(/^Use armor/, 'Apply damage');
  await player.expectMeter('HP', 1);
  await player.expectMeter('Armor', 1);
});

test('Fear moves in 1 tap', async ({ player }) => {
  await player.tap('Try Daggerheart');
  await player.go('Encounter');
  await player.tap('Gain Fear');
  await player.expectMeter('Fear', 5);
  await player.tap('Spend Fear');
  await player.expectMeter('Fear', 4);
});

test('a Tag Team takes 6 taps, damage included', async ({ player, page }) => {
  await player.tap('Try Daggerheart', /^Tag Team/, 'Team up with Brannoch Ode');
  for (const name of ['Mira Thorne', 'Brannoch Ode']) {
    await expect(page.getByRole('heading', { name: `Tag Team: ${name} rolls` })).toBeVisible();
    await player.tap('Roll dice');
  }
  await player.tap(/^Use Mira/, /^Roll damage/);
  await expect(player.status).toContainText('Longsword and Battleaxe damage');
});
