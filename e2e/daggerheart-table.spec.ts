import { expect, TABLET, test } from './fixtures';

test('a paper sheet is typed in, survives a reload, plays alone, and comes back from deletion', async ({
  player,
  page,
}) => {
  await player.go('New character for Daggerheart');
  await player.tap('Type in a paper sheet');
  await player.fill({ Name: '<b>Тэм</b> 🐈', Agility: '−1', Strength: 'two', Evasion: ' 11 ' });
  await player.tap('Add armor', 'Chainmail', 'Save character');
  await expect(player.alert).toContainText('“two” is not a whole number');
  await player.fill({ Strength: '+2' });
  await page.reload();
  await player.tap('Save character');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Тэм</b> 🐈');
  await expect(player.button('Major 8')).toBeVisible();

  await player.useRealDice();
  await player.tap('Agility −1');
  await player.roll(3, 9);
  await expect(player.status).toContainText('11 with Fear · Tell the GM: +1 Fear');
  await player.go('Encounter');
  await player.tap('New session');
  await expect(page.getByRole('heading', { name: 'Session 2' })).toBeVisible();

  await player.tap(/^Manage/, /^Delete/);
  await expect(page.getByRole('link', { name: /Тэм/ })).toBeHidden();
  await player.tap(/^Undo Deleted/, /^Manage/, 'Duplicate');
  await expect(page.getByRole('link', { name: /Тэм/ })).toHaveCount(2);
});

test('the GM runs a fight from one tablet screen', async ({ player, page }) => {
  await page.setViewportSize(TABLET);
  await player.tap('Try Daggerheart');
  await player.useRealDice();
  await player.go('Encounter');
  for (const name of ['Countdowns', 'Party', 'Adversaries', 'Latest rolls']) {
    await expect(page.getByRole('heading', { name })).toBeInViewport();
  }

  await player.tap('New adversary', /^Type one in/);
  await player.fill({
    Name: 'Mire Hound',
    Major: '6',
    Severe: '12',
    'Attack modifier': '+3',
    Damage: '2d6+1',
  });
  await player.tap('Save adversary', 'Attack +3, Mire Hound', /^Mira Thorne/);
  await player.roll(7);
  await player.tap('Roll damage');
  await player.typeDice(4, 4);
  await player.tap(/^Use armor/, 'Apply damage');
  await expect(page.getByRole('region', { name: 'Party' })).toContainText(/HP 1\/6.*Armor 1\/4/);
  await expect(page.getByRole('meter', { name: 'Fear' })).toBeInViewport();

  await player.tap('Damage, Mire Hound');
  await player.type('4+3\n');
  await player.expectMeter('HP, Mire Hound', 2);
});

test('history filters by character, undoes, and loads a page at a time', async ({
  player,
  page,
}) => {
  await player.tap('Try Daggerheart');
  for (let turn = 0; turn < 16; turn++) await player.tap('Mark Stress', 'Clear Stress');
  await player.switchTo('Oswin');
  await player.tap('Mark HP');
  await player.go('History');
  const rows = page.locator('ol > li');
  await expect(rows).toHaveCount(30);
  await player.tap('Show earlier');
  await expect(rows).toHaveCount(34);

  await player.choose('Filter by character', 'Oswin Vale');
  await expect(rows).toHaveCount(2);
  await player.button('Undo Marked 1 HP', rows).click();
  await expect(rows.first()).toContainText('undone');
});
