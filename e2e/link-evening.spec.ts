import { expect, LAUNCH, Player } from './fixtures';
import { LINK_FLAGS, promptsOf, linkTest as test } from './linking';

// A Daggerheart evening with nothing imported: a tablet, two phones and a display.

test.use({ launchOptions: { ...LAUNCH, args: LINK_FLAGS } });
test.slow();

async function addFromLibrary(gm, ...names) {
  for (const name of names) {
    await gm.fill({ Search: name });
    await gm.tap(`Add ${name}`);
  }
}

async function prepare(gm) {
  await gm.tap('Prepare a scene');
  await gm.fill({ 'Scene name': 'The toll road', 'Secret notes': 'The abbot paid them' });
  await addFromLibrary(
    gm,
    'Jagged Knife Lackey',
    'Jagged Knife Lieutenant',
    'Jagged Knife Hexer',
    'Jagged Knife Sniper',
    'Bear',
    'Dire Wolf',
    'Cave Ogre',
    'Skeleton Knight',
  );
  await gm.tap('Add countdown');
  await gm.fill({ 'Countdown name': 'The abbot arrives' });
  await gm.tap('Secret');
  await gm.pick('Loot');
  await addFromLibrary(gm, 'Minor Health Potion');
  await gm.expectUsable();
  await gm.tap('Save scene', 'Prepare a scene');
  await gm.fill({ 'Scene name': 'The old grove' });
  await addFromLibrary(gm, 'Abandoned Grove', 'Glass Snake');
  await gm.tap('Save scene');
}

async function openDisplay(gm) {
  const [page] = await Promise.all([
    gm.page.context().waitForEvent('page'),
    gm.go('Open the display'),
  ]);
  await page.setViewportSize({ width: 1920, height: 1080 });
  return new Player(page);
}

test('two scenes are prepared, and run against two phones with the display open', async ({
  table,
}) => {
  const gm = await table.open('Daggerheart');
  await prepare(gm);
  const [mira, oswin] = [await table.seat('Mira'), await table.seat('Oswin')];
  const display = await openDisplay(gm);
  const screen = display.page.getByRole('main');

  await test.step('the whole fight is in view', async () => {
    await gm.expectTaps(1, () => gm.tap('Start The toll road'));
    await expect(gm.page.getByRole('article')).toHaveCount(8);
    const glance = [
      ...(await gm.page.getByRole('article').all()),
      ...(await gm.page.getByRole('region', { name: 'Party' }).getByRole('link').all()),
      ...(await gm.page.getByRole('meter').all()),
      gm.page.getByRole('heading', { name: 'Latest rolls' }),
    ];
    for (const part of glance) await expect(part).toBeInViewport({ ratio: 1 });
    await gm.expectUsable();
    await expect(screen).toContainText(/The toll road.*The tide comes in.*Jagged Knife Lackey × 4/);
  });

  await test.step('a Group Attack', async () => {
    await gm.expectTaps(4, async () => {
      await gm.tap('Group Attack, Jagged Knife Lackey', /^Mira/);
      await gm.roll(18);
      await gm.tap('Roll damage');
    });
    await expect(promptsOf(mira)).toContainText('8 physical damage');
    await mira.expectTaps(2, () => mira.tap(/^Use armor/, 'Apply damage'));
    await display.expectMeter('Fear', 3);
  });

  await test.step('a player’s hit offers the GM a reaction', async () => {
    await mira.expectTaps(4, async () => {
      await mira.tap(/^Longsword/, /^Cave Ogre/);
      await mira.roll(11, 3);
      await mira.tap('Roll damage');
      await mira.typeDice(8);
    });
    await gm.expectMeter('HP, Cave Ogre', 2);
    await expect(screen).toContainText('Cave Ogre: Major, 2 HP');
    await display.expectUsable();
    await gm.expectUsable();
    await gm.button('Rampaging Fury', promptsOf(gm)).click();
    await gm.tap(/^Oswin/, 'Use Rampaging Fury');
    await gm.typeDice(1, 1);
    await expect(promptsOf(oswin)).toContainText('5 direct physical damage');
    await oswin.tap('Apply damage');
  });

  await test.step('loot arrives on a phone', async () => {
    await gm.tap('Give Minor Health Potion', /^Oswin/, 'Give it');
    await expect(promptsOf(oswin)).toContainText('gains Minor Health Potion');
  });

  await test.step('an environment asks each phone for a reaction roll', async () => {
    await gm.tap(
      'Start The old grove',
      'Barbed Vines, Abandoned Grove',
      /^Mira/,
      'Use Barbed Vines',
    );
    await gm.typeDice(2);
    await expect(promptsOf(mira)).toContainText(/Agility/);
    await mira.expectUsable();
    await mira.button(/^Roll/, promptsOf(mira)).click();
    await mira.typeDice(1, 2);
    await expect(screen).toContainText(/Mira[^:]*Restrained/);
    await gm.tap('Defiler, Abandoned Grove');
    await expect(screen).toContainText('Minor Chaos Elemental');
  });

  await test.step('a rest is given', async () => {
    await gm.tap('End The old grove', 'Give');
    await gm.pick('Rest');
    await gm.tap('Short rest');
    await gm.typeDice(1);
    await expect(promptsOf(oswin)).toContainText('a short rest');
    await expect(screen).not.toContainText('Restrained');
  });

  await test.step('the players’ recap holds no secret', async () => {
    await gm.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await gm.go('History');
    await gm.page.getByRole('link', { name: /^The GM’s log/ }).click();
    await gm.pick('Recap');
    await expect(gm.page.getByRole('main')).toContainText('The abbot paid them');
    await gm.expectUsable();
    await gm.tap('Copy for the players');
    const copied = await gm.page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(
      /- The toll road\n- The old grove.*Minor Health Potion for Oswin.*Fear: /s,
    );
    expect(copied).not.toContain('abbot');
  });
});
