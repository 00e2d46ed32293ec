import { expect, LAUNCH } from './fixtures';
import { LINK_FLAGS, promptsOf, linkTest as test } from './linking';

// A round in both directions, in each game, with a tablet and two phones.

test.use({ launchOptions: { ...LAUNCH, args: LINK_FLAGS } });
test.slow();

test('Daggerheart', async ({ table }) => {
  const gm = await table.open('Daggerheart');
  const [mira, oswin] = [await table.seat('Mira'), await table.seat('Oswin')];
  await gm.tap('Details of Reed Lurker', 'Hide Reed Lurker');
  await oswin.go('Encounter');
  await expect(oswin.page.getByRole('main')).toContainText('Drowned Bellringer');
  await expect(oswin.page.getByText('Reed Lurker', { exact: true })).toBeHidden();
  await expect(oswin.button(/Fear|New session|countdown/)).toBeHidden();
  await oswin.go('Sheet');

  await gm.go('Settings');
  await mira.expectTaps(4, async () => {
    await mira.tap(/^Longsword/, /^Drowned Bellringer/);
    await mira.roll(9, 3);
    await expect(mira.result).toContainText('Success with Hope');
    await mira.tap('Roll damage');
    await mira.typeDice(5);
  });
  await expect(mira.result).toContainText('Drowned Bellringer: Major, 2 HP');
  await mira.expectUsable();
  await gm.go('Encounter');
  await gm.expectMeter('HP, Drowned Bellringer', 2);
  await gm.tap('Undo Longsword damage');
  await gm.expectMeter('HP, Drowned Bellringer', 0);

  await gm.expectTaps(4, async () => {
    await gm.tap('Attack +2, Drowned Bellringer', 'Everyone');
    await gm.roll(12);
    await expect(promptsOf(mira)).toContainText('Iron clapper: 14 to hit');
    await gm.tap('Roll damage');
    await gm.typeDice(7);
  });
  await expect(promptsOf(oswin)).toContainText('9 physical damage');
  await oswin.expectUsable();
  await oswin.tap(/^Use armor/, 'Apply damage');
  await mira.tap('Apply damage');
  await expect(gm.page.getByRole('link', { name: /^Oswin Vale Evasion/ })).toContainText(
    /Armor 1\//,
  );
  await expect(promptsOf(oswin)).toBeEmpty();

  await table.relay.kill();
  await mira.go('Sheet');
  await mira.tap(/^Longsword/, /^Drowned Bellringer/);
  await mira.roll(9, 3);
  await expect(mira.result).toContainText('Say it aloud: 14 to hit');
  await mira.tap('Hit, Drowned Bellringer', 'Roll damage');
  await mira.typeDice(5);
  await table.relay.start();
  await expect(gm.page.getByRole('main')).toContainText('Told aloud', { timeout: 20_000 });
  await gm.expectMeter('HP, Drowned Bellringer', 0);
});

test('d20 Advanced', async ({ table }) => {
  const gm = await table.open('d20 Advanced');
  const [kestrel, osric] = [await table.seat('Kestrel'), await table.seat('Osric')];
  await gm.tap('Start combat');
  for (const face of [19, 3, 2, 10, 1])
    await gm.button(String(face), gm.page.getByRole('dialog')).click();
  await gm.tap('First turn');
  await expect(osric.page.getByText('Round 1 · Kestrel Adeyemi’s turn')).toBeVisible();
  await osric.go('Encounter');
  await expect(osric.page.getByRole('main').getByRole('listitem').nth(1)).toContainText(
    'Captain Vantablack',
  );

  await kestrel.tap('Got it');
  await kestrel.expectTaps(4, async () => {
    await kestrel.tap(/^Boarding hook/, /^Captain/);
    await kestrel.roll(15);
    await kestrel.tap('Roll effect');
    await kestrel.typeDice(12);
  });
  await expect(kestrel.result).toContainText('Captain Vantablack: Injured');
  await gm.expectMeter('Injuries, Captain Vantablack', 1);
  await gm.tap(/^GM Fiat/);
  await gm.typeDice(20);
  await expect(kestrel.result).toContainText('Resisted');

  await gm.expectTaps(4, async () => {
    await gm.tap(/^Attack, Captain/, /^Kestrel Adeyemi$/);
    await gm.roll(12);
    await gm.tap('Roll effect');
    await gm.typeDice(12);
  });
  await expect(promptsOf(kestrel)).toContainText('against Toughness');
  await kestrel.expectUsable();
  await kestrel.tap(/spend Combat Dice on the attack Best of 2d20 for Defense/);
  await kestrel.typeDice(20, 3);
  await expect(gm.result).toContainText('Kestrel Adeyemi: Miss');
  await kestrel.go('Sheet');
  await kestrel.expectMeter('Injuries', 0);
  await gm.tap('End combat');
  await kestrel.expectMeter('Combat Dice', 0);
});

test('Obscured', async ({ table }) => {
  const gm = await table.open('Obscured');
  const [noor, dell] = [await table.seat('Noor'), await table.seat('Dell')];
  await noor.expectTaps(4, async () => {
    await noor.tap(/^Service revolver/, /^The Ticket Inspector/);
    await noor.roll(9, 8);
    await noor.tap(/^Roll damage/);
    await noor.typeEveryDie(4);
  });
  await expect(noor.result).toContainText(/The Ticket Inspector: −\d+ HP/);
  await expect(gm.result).toContainText(/The Ticket Inspector: −\d+ HP/);

  await gm.tap('Roll, The Ticket Inspector');
  await gm.choose('With', 'Your stop');
  await gm.tap(/^Noor Calloway \d/, /^Dell Okonkwo \d/, 'Roll dice');
  await noor.button(/^Roll \w+$/, promptsOf(noor)).click();
  await noor.typeDice(10, 9);
  await dell.button(/^Roll \w+$/, promptsOf(dell)).click();
  await dell.typeDice(1, 2);
  await gm.tap(/^Roll damage/);
  await gm.typeEveryDie(2);
  await expect(promptsOf(dell)).toContainText(/−\d+ HP/);
  await expect(gm.result).not.toContainText('Noor');
  await expect(dell.page.getByRole('main')).toContainText('Terrified');
  await dell.expectUsable();
});

test('The Lens', async ({ table }) => {
  const gm = await table.open('The Lens');
  const [isaveth, odrun] = [await table.seat('Isaveth'), await table.seat('Odrun')];
  await gm.tap('Start skirmish');
  await isaveth.tap('Got it');
  await expect(odrun.page.getByText(/^Round 1/)).toBeVisible();
  await isaveth.expectTaps(4, async () => {
    await isaveth.tap(/^Sabre/, 'The Tollwright');
    await isaveth.roll(6, 6, 1);
    await isaveth.tap('Roll damage');
    await isaveth.typeEveryDie(5);
  });
  await expect(isaveth.result).toContainText('The Tollwright: Hurt');
  await expect(gm.result).toContainText('2 Soak');

  await gm.tap('Attack, The Tollwright', 'Odrun Vael', /TN \d/);
  await odrun.expectUsable();
  await odrun.expectTaps(2, async () => {
    await odrun.tap(/^Dodge/);
    await odrun.typeDice(1, 1, 1);
    await odrun.tap(/^Take its/);
  });
  await odrun.typeEveryDie(3);
  await expect(gm.result).toContainText(/Odrun Vael: −\d BODY/);

  // An attack is not lost by walking away from it, before the roll or after a failed one.
  await gm.tap('Attack, The Tollwright', /^Isaveth [A-Z]/, /TN \d/);
  await isaveth.tap('Set up the roll');
  await isaveth.go('Sheet');
  await isaveth.tap(/^Dodge/);
  await isaveth.typeEveryDie(1);
  await expect(isaveth.result).toContainText('Botch');
  await isaveth.go('Sheet');
  await isaveth.button(/^Take its/, promptsOf(isaveth)).click();
  await isaveth.typeEveryDie(3);
  await expect(gm.result).toContainText(/Isaveth.*: −\d BODY/);
  await expect(promptsOf(isaveth)).not.toContainText('Take its');

  await isaveth.go('History');
  await expect(isaveth.button(/^Undo Sabre/).first()).toBeVisible();
  await expect(isaveth.button(/^Undo Skirmish/)).toHaveCount(0);
});

test('Witchgates', async ({ table }) => {
  const gm = await table.open('Witchgates');
  const [tamsin, corvin] = [await table.seat('Tamsin'), await table.seat('Corvin')];
  await corvin.expectTaps(4, async () => {
    await corvin.go('Roll');
    await corvin.pick('Attack');
    await corvin.tap('The Tollkeeper');
    await corvin.roll(6, 2, 1);
  });
  await expect(corvin.result).toContainText('The Tollkeeper: 1 mark');
  await gm.expectMeter('Coat of coins, The Tollkeeper', 1);

  await gm.tap('Attack, The Tollkeeper', 'Tamsin Reeve');
  await gm.choose('Harm type', 'Flame');
  await gm.tap('Deal the harm');
  await expect(promptsOf(tamsin)).toContainText('medium flame harm');
  await tamsin.expectUsable();
  await tamsin.button(/^Oilskin coat/, promptsOf(tamsin)).click();
  await tamsin.tap('Apply harm');
  await expect(gm.result).toContainText('on Oilskin coat');

  await gm.tap(/^Call for a roll/);
  await gm.button('Tamsin Reeve', gm.page.getByRole('dialog')).click();
  await gm.choose('Roll', 'Forage');
  await gm.tap('Raise Cut', 'Call for the roll');
  await tamsin.tap('Set up the roll');
  await expect(tamsin.button('Roll dice')).toHaveAccessibleDescription('2d6 · cut 1');

  await gm.tap('Mark The ferryman’s patience');
  await expect(gm.status).toContainText('ferryman');
  await gm.go('History');
  await expect(gm.page.getByRole('main')).toContainText('Attack The Tollkeeper');
  await expect(gm.page.getByText(/ferryman/)).toHaveCount(0);
});

test('Daggerheart’s reactions are offered on their holder’s phone, and change what happened', async ({
  table,
}) => {
  const gm = await table.open('Daggerheart');
  const [mira, oswin] = [await table.seat('Mira'), await table.seat('Oswin')];

  await mira.tap(/^Longsword/, /^Drowned Bellringer/);
  await mira.roll(1, 2);
  await expect(mira.result).toContainText('Failure with Fear');
  await gm.expectMeter('Fear', 5);
  await expect(promptsOf(oswin)).toContainText('Oswin Vale can react');
  await oswin.expectUsable();
  await oswin.tap(/^Reassurance: reroll/);
  await oswin.typeDice(11, 9);
  await expect(mira.result).toContainText('Success with Hope');
  await expect(mira.result).toContainText('With Oswin Vale’s Reassurance');
  await gm.expectMeter('Fear', 4);

  await oswin.tap(/^Book of Ava: Tava’s Armor/, /^Mira/, /^Use Tava/);
  await mira.go('Sheet');
  await expect(mira.page.getByRole('region', { name: 'Active spells and effects' })).toContainText(
    /Tava’s Armor/,
  );

  // Brannoch has no phone, so the GM's tablet is his.
  await gm.tap('Attack +2, Drowned Bellringer', /^Mira/);
  await gm.roll(19);
  await gm.tap('Roll damage');
  await gm.typeDice(7);
  await expect(promptsOf(mira)).toContainText('9 physical damage');
  await gm.button(/^I Am Your Shield/, promptsOf(gm)).click();
  await expect(promptsOf(gm)).toContainText('Brannoch Ode: 9 physical damage');
  await expect(mira.button('Apply damage')).toBeHidden();
  await mira.expectMeter('HP', 0);
});
