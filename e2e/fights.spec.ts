import { expect, TABLET, test } from './fixtures';

async function create(player, game, name) {
  await player.go(`New character for ${game}`);
  await player.fill({ Name: name });
}

async function save(player) {
  await player.tap('Save character');
  await player.useRealDice();
}

test('The Lens: from creation, through a skirmish, to undo', async ({ player, page }) => {
  await create(player, 'The Lens', 'Perrin');
  await player.tap('Add ability');
  await player.fill({ 'Ability name': 'Spears' });
  await player.choose('Proficiency', 'Apprentice (2d6)');
  await player.tap('Add gear');
  await player.fill({
    'Gear name': 'Boar spear',
    'Damage, if a weapon': '2d6',
  });
  await player.choose('Wielded with', 'Spears');
  await save(player);

  await player.tap('Initiative');
  await player.roll(7, 3, 5);
  await expect(player.result).toContainText('Prepared');

  await player.go('Sheet');
  await player.tap(/^Boar spear/);
  await player.roll(7, 3, 5);
  await player.pick('3 (d6)');
  await player.tap('Succeed at a cost', 'Roll damage');
  await player.typeDice(4, 4);
  await expect(player.result).toContainText('9 damage');

  await player.go('Sheet');
  await player.expectMeter('Momentum', 2);
  await player.tap('Take damage');
  await player.fill({ Damage: '20' });
  await player.tap('Apply damage');
  await player.expectMeter('BODY', 0);
  await page.reload();
  await player.tap(/^Undo/);
  await player.expectMeter('BODY', 12);
});

test('Obscured: from creation, through a fight, to undo', async ({ player, page }) => {
  await create(player, 'Obscured', 'Imke');
  await player.tap('Raise Strength', 'Raise Strength', 'Add attack');
  await expect(page.getByText('14 of 30 spent')).toBeVisible();
  await player.fill({ 'Attack name': 'Crowbar', 'Added to damage': '2' });
  await save(player);

  await player.tap('Add a status', 'Burning');
  await player.go('Encounter');
  await player.tap('Start combat');
  await player.typeDice(4, 5);
  await player.tap('Start my turn');
  await player.typeDice(3);

  await player.go('Sheet');
  await player.expectMeter('HP', 7);
  await player.tap(/^Crowbar/, 'Raise Edge');
  await player.fill({ 'Hit Threshold': '22' });
  await expect(player.button('Roll anyway')).toBeVisible();
  await player.fill({ 'Hit Threshold': '14' });
  await player.roll(2, 3, 10, 10);
  await player.tap('Roll damage: 2d6+2');
  await player.typeDice(6, 1);
  await expect(player.result).toContainText('9 impact damage');

  for (const title of ['Crowbar damage', 'Crowbar attack', 'Round 1'])
    await player.tap(new RegExp(`^Undo ${title}`));
  await player.go('Sheet');
  await player.expectMeter('HP', 10);
});

test('d20 Advanced: from creation, through a fight, to undo', async ({ player }) => {
  await create(player, 'd20 Advanced', 'Tova');
  await player.fill({ Constitution: '2', Toughness: '3' });
  await save(player);
  await player.tap('Gain Combat Dice');
  await expect(player.alert).toContainText('only within a combat');

  await player.go('Encounter');
  await player.tap('Start combat');
  await player.typeDice(11);
  await player.tap('Record a Fiat', 'Gain Combat Dice');
  await player.expectMeter('Combat Dice', 3);

  await player.go('Sheet');
  await player.tap('Toughness 15');
  await player.fill({ 'Total rolled against it': '26' });
  await player.tap('Resist it');
  await expect(player.result).toContainText('Injured, Stunned and Staggered');
  await player.tap(/spend Combat Dice Best of 3d20/);
  await player.typeDice(4, 17, 9);
  await expect(player.result).toContainText('22 Injured');
  await expect(player.button('Take back the last step')).toBeVisible();

  await player.go('Encounter');
  await player.tap('End combat');
  await expect(player.button('Start combat')).toBeVisible();
  await player.go('Roll');
  await expect(player.result).toContainText('22 Injured');
  await expect(player.button('Take back the last step')).toBeHidden();
  await player.tap(/^Undo/);

  await player.go('Sheet');
  await player.expectMeter('Combat Dice', 2);
  await player.tap(/^Undo Toughness/);
  await player.expectMeter('Combat Dice', 3);
  await player.expectMeter('Injuries', 0);
});

for (const game of ['Witchgates', 'The Lens', 'Obscured', 'd20 Advanced'])
  test(`${game} has scenes, a display and a recap`, async ({ player, page }) => {
    await page.setViewportSize(TABLET);
    await player.tap(`Try ${game}`);
    await player.go('Encounter');
    const foe = await page.getByRole('article').first().getAttribute('aria-label');
    await player.tap('Prepare a scene', 'Copy those on the table');
    await player.fill({ 'Scene name': 'The ambush', 'Secret notes': 'A spy watches' });
    await player.tap('Save scene', 'Start The ambush');
    await expect(page.getByRole('region', { name: 'Scenes' })).toContainText(
      /On now.*A spy watches/,
    );

    await page.goto(
      await page.getByRole('link', { name: 'Open the display' }).evaluate(({ href }) => href),
    );
    await expect(page.getByRole('main')).toContainText(new RegExp(`The ambush.*${foe}`));
    await player.expectUsable();
    await page.goBack();
    await player.tap('End The ambush');
    await expect(page.getByRole('article')).toHaveCount(0);
    await player.go('History');
    await player.pick('Recap');
    await expect(page.getByRole('region', { name: 'Recap' })).toContainText('The ambush');
  });

test('a new table’s display says that nobody has joined', async ({ player, page }) => {
  await page.setViewportSize(TABLET);
  await player.tap('New table for Daggerheart');
  await player.type('Friday\n');
  await page.waitForURL(/encounter/);
  await page.goto(page.url().replace(/play\/(.*)\/encounter/, 'display/$1'));
  await expect(page.getByRole('region', { name: 'The party' })).toContainText('Nobody has joined');
});
