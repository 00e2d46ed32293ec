// @vitest-environment jsdom
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '@/rules/core/action/refusal';
import { packFile } from '@/rules/core/content';
import { formulaOf } from '@/rules/core/dice/notation';
import { NO_CHOICES } from '@/rules/daggerheart/abilities/casting';
import { formOf } from '@/rules/daggerheart/abilities/in-play';
import { invokeFeature } from '@/rules/daggerheart/abilities/use-feature';
import { describeRules } from '@/rules/daggerheart/abilities/wording/abilities';
import { BUILT_IN, catalogueWith } from '@/rules/daggerheart/catalogue';
import { findNamed } from '@/rules/daggerheart/catalogue/records';
import { gainFeature } from '@/rules/daggerheart/character/cards';
import { statOf } from '@/rules/daggerheart/character/derived';
import { rulesOfFoeFeature } from '@/rules/daggerheart/foes/foe-features';
import { heroAtTable, known } from '@/testing/campaign';
import { dataIn, read, rowsOf } from '@/testing/importing';
import { mutationsOf } from '@/testing/mutations';
import {
  BUILDER_EXPORT,
  DHCHAR,
  FOUNDRY_CHARACTER,
  FRESH_CUT_TOAD,
  TOAD_AS_PDF,
  toadAsRows,
  TOADS,
} from '@/testing/other-tools';
import { BOG_HAG, STRING_PACK, TYPED_PACK } from '@/testing/packs';
import { packs } from '.';
import { beastVaultNote } from './out/beastvault';

test('reads an adversary, oddities and all', async () => {
  expect(await dataIn([BOG_HAG])).toMatchObject([
    {
      type: 'horde',
      major: 4,
      severe: null,
      attackModifier: { flat: -1 },
      damageType: 'both',
      horde: formulaOf(1, 4, 2),
      experiences: [{ name: 'Guard Duty' }, { bonus: 3 }],
      features: [
        { kind: 'passive' },
        {
          name: 'Honk',
          fearCost: 2,
          text: 'Countdown (Loop 4). Spend 2 Fear to honk.\nIt deals 1d8 magic damage.',
        },
      ],
    },
  ]);
});

test('knows each record by its fields, in either format', async () => {
  expect((await read(STRING_PACK)).records.map(({ kind }) => kind)).toEqual([
    'adversary',
    'card',
    'weapon',
    'armor',
    'subclass',
  ]);
  expect((await dataIn(STRING_PACK)).slice(2)).toMatchObject([
    { featureName: '', text: '' },
    { featureName: 'Heavy' },
    { foundation: [{ name: 'Whistle' }] },
  ]);
  expect(await dataIn(TYPED_PACK)).toMatchObject([
    {
      name: 'Ladle',
      hands: 1,
      range: 'very-close',
      die: 6,
      bonus: 2,
      type: 'magic',
      text: 'Never spills.\n• Soup',
    },
    { name: 'Camp Cook', domains: ['Sage', 'Valor'], evasion: 9 },
  ]);
});

test.each([
  ['real numbers', { tier: 2, hp: 6, atk: -1 }],
  ['a typographic minus', { atk: '−1' }],
  ['an en dash', { atk: '–1' }],
  ['a straight quote', { name: "Bog Hag's Geese" }],
  [
    'CRLF',
    {
      feats: BOG_HAG.feats.map(({ name, text }) => ({ name, text: text.replaceAll('\n', '\r\n') })),
    },
  ],
])('reads %s the same', async (_name, change) => {
  expect(await dataIn([{ ...BOG_HAG, ...change }])).toEqual(await dataIn([BOG_HAG]));
});

test('skips and names a bad record', async () => {
  const { records, skipped } = await read([{ ...BOG_HAG, name: 'Odd', hp: 'lots' }, 7, BOG_HAG]);
  expect([records.length, skipped]).toEqual([
    1,
    ['Odd: its HP, “lots”, cannot be read.', 'Record 2: it is not a record.'],
  ]);
});

test.each([[{ name: 'x' }], [[{ name: 'left-pad', description: 'Pads.' }]], [[1, 2]]])(
  '%j is no pack',
  async (data) => {
    expect(await read(data)).toBeNull();
  },
);

test('text attaches to the built-in entry, and to a character who has it', async () => {
  const rows = rowsOf(await read(STRING_PACK));
  const { card } = catalogueWith([...rows, ...rows]);
  expect([card.length, findNamed(card, 'wall walk').hopeCost]).toEqual([BUILT_IN.card.length, 0]);

  const { play, hero } = await heroAtTable({
    className: 'Druid',
    cards: [known('card', 'Wall Walk')],
  });
  await play.play(packs.attach(play, rows));
  expect(hero().features.at(-1).text).toBe('Spend a Hope. Up you go.');
  expect(packs.attach(play, rows)).toEqual([]);
});

test('homebrew comes back from its own pack', async () => {
  const reading = await read(STRING_PACK);
  expect(await dataIn(packFile('daggerheart', 'Ours', rowsOf(reading)))).toEqual(
    await dataIn(STRING_PACK),
  );
});

test('a mutated pack is read or refused, and never throws', async () => {
  const own = packFile('daggerheart', 'Ours', rowsOf(await read(STRING_PACK)));
  const shapes = [
    STRING_PACK,
    TYPED_PACK,
    own,
    DHCHAR,
    BUILDER_EXPORT,
    FOUNDRY_CHARACTER,
    JSON.parse(TOADS.Foundry),
  ];
  const property = fc.asyncProperty(fc.oneof(...shapes.map(mutationsOf)), async (text) => {
    try {
      const reading = await read(text);
      if (!reading) return;
      expect(catalogueWith(rowsOf(reading)).class.length).toBeGreaterThanOrEqual(13);
      for (const { assemble } of reading.characters) assemble([]).create('id', true);
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
    }
  });
  await fc.assert(property, { numRuns: 500 });
});

describe.each(Object.entries(TOADS))('an adversary from %s', (_shape, text) => {
  test.each([
    ['as it is', text],
    ['with other line ends', text.replaceAll('\n', '\r\n')],
  ])('%s', async (_form, saved) => {
    const { records, skipped } = await read(saved);
    expect([records.length, skipped, records[0].notes]).toEqual([1, [], []]);
    expect(records[0].data).toMatchObject({
      ...{ name: 'Mire Toad', tier: 2, type: 'bruiser', difficulty: 14, major: 10, severe: 19 },
      ...{ hp: { limit: 6 }, stress: { limit: 3 }, attackName: 'Tongue', range: 'very-close' },
      ...{ attackModifier: { dice: [], flat: 2 }, damage: formulaOf(2, 8, 3) },
      text: 'A toad as big as a cart.\nMotives: Lurk, swallow',
      experiences: [
        { name: 'Digging', bonus: 2 },
        { name: 'Hiding', bonus: 1 },
      ],
      features: [
        {
          name: 'Leap',
          kind: 'action',
          fearCost: 1,
          text: 'Spend a Fear to make an attack against a target within Close range.',
        },
        {
          name: 'Slick Hide',
          kind: 'reaction',
          text: expect.stringMatching(/^When the Toad .* Stress\.$/),
        },
      ],
    });
  });
});

test('a page of stat blocks gives each, and a damaged block in a note costs only itself', async () => {
  const place =
    'THE SINK\nTier 1 Traversal\nMud.\nImpulses: Pull down\nDifficulty: 11\nFEATURES\nSuck - Action: Down.';
  expect(await dataIn(`${TOAD_AS_PDF}${place}`)).toMatchObject([
    { name: 'Mire Toad', features: [{}, { text: expect.stringMatching(/Stress\.$/) }] },
    { name: 'The Sink', type: 'traversal', difficulty: 11, features: [{ name: 'Suck' }] },
  ]);
  const broken = '```daggerheart\nname: Eel\nhp: [3\n```';
  const { records, skipped } = await read(TOADS['a BeastVault note'] + broken);
  expect([records.length, skipped]).toEqual([
    1,
    [expect.stringMatching(/^Eel: its YAML is damaged/)],
  ]);
});

test('a weapon and an armor are read from Markdown and from rows', async () => {
  const whip = [
    '# Eel Whip',
    '**_Tier 1_** _Secondary_ _Weapon_',
    '- **Trait:** Finesse',
    '- **Range:** Very Close',
    '- **Damage:** d6+1 mag',
    '- **Burden:** One-Handed',
    '### FEATURE',
    '**_Slippery:_** +1 to attack rolls; −1 to Evasion',
  ].join('\n');
  expect(await dataIn(whip)).toMatchObject([
    {
      slot: 'secondary',
      die: 6,
      bonus: 1,
      type: 'magic',
      featureName: 'Slippery',
      perks: [{ does: 'bonus' }, { does: 'evasion', amount: -1 }],
    },
  ]);
  const rows =
    'name,tier,base thresholds,base score,feature\nReed Coat,1,5 / 11,3,Flexible: +1 to Evasion';
  expect(await dataIn(rows)).toMatchObject([
    { major: 5, score: 3, featureName: 'Flexible', perks: [] },
  ]);
});

const prose = (name, more = {}) => ({ name, description: 'Of the marsh.', ...more });
const PAIR = { features: [prose('One'), prose('Two')] };

test.each([
  ['transformation', prose('Vampire', PAIR), ''],
  ['transformation', prose('Mossback', PAIR), 'transformations.json'],
  [
    'transformation',
    { name: 'Mossback', text: 'Green.\n\n**TRANSFORMATION FEATURES**\n\n***Damp:*** Yes.' },
    '',
  ],
  ['ancestry', prose('Mossback', PAIR), ''],
  ['domain', prose('Mud', { id: 'own_domain_mud' }), ''],
  [
    undefined,
    prose('Action Rolls', { id: 'own_rule_rolls', description: 'Uses a domain card.' }),
    'rules.json',
  ],
  [undefined, prose('Goblin', { ...PAIR, hit_points: 7, level: 1 }), ''],
])('knows a %s by its fields, %#', async (kind, record, fileName) => {
  expect((await read([record], fileName))?.records[0].kind).toBe(kind);
});

test('each item is a consumable or not by itself', async () => {
  const items = ['Eel Potion', 'Frog Elixir', 'Rope'].map((name, roll) => prose(name, { roll }));
  expect((await dataIn(items)).map(({ consumable }) => consumable)).toEqual([true, true, false]);
});

test('a druid takes an imported Beastform', async () => {
  const form = {
    name: 'Mudskipper',
    tier: 1,
    trait_bonus: 'Agility +1',
    evasion_bonus: 'Evasion +3',
    attack: 'Very Close Agility d6+1 phy',
    advantages: 'swim',
  };
  const [feature] = await dataIn([form]);
  const { play, hero } = await heroAtTable({ className: 'Druid' });
  const before = statOf(hero(), 'evasion').value;
  await play.play(gainFeature(hero().id, feature));
  await play.play(invokeFeature(hero().id, feature.id, { ...NO_CHOICES, options: ['Mudskipper'] }));
  expect([statOf(hero(), 'evasion').value - before, hero().stress.value]).toEqual([3, 1]);
  expect(formOf(hero()).grant.form).toMatchObject({ range: 'very-close', die: 6, bonus: 1 });
});

test('a changed copy of a built-in adversary says how it differs', async () => {
  const wolf = findNamed(BUILT_IN.adversary, 'Dire Wolf');
  const note = beastVaultNote(wolf).replace('hp: 4', 'hp: 9').replace('3d4+10', '5d4+1');
  const [{ differences, data }] = (await read(note)).records;
  expect(differences).toMatchObject([
    { name: 'HP', ours: '4', theirs: '9' },
    { theirs: 'Hobbling Strike' },
  ]);
  expect(describeRules(rulesOfFoeFeature(data.features[1], data.name)).join()).toContain('5d4+1');
});

test('every built-in adversary and environment comes back from its BeastVault note', async () => {
  const all = [...BUILT_IN.adversary, ...BUILT_IN.environment];
  const { records, skipped } = await read(all.map(beastVaultNote).join('\n'));
  expect([records.length, skipped]).toEqual([all.length, []]);
  expect(
    records.flatMap(({ name, differences }) => differences.map((each) => [name, each])),
  ).toEqual([]);
});

describe('our own pack', () => {
  const own = async (change = {}, edit = (data) => data) => {
    const [row] = rowsOf(await read(FRESH_CUT_TOAD));
    const file = packFile('daggerheart', 'Swamp', [{ ...row, data: edit(row.data) }]);
    return JSON.stringify({ ...file, ...change }, null, 2);
  };

  test.each([
    ['in a fence', async () => `Here:\n\`\`\`json\n${await own()}\n\`\`\`\nEnjoy [it]!`, 'Swamp'],
    ['after a line', async () => `Here is my pack: ${await own()}`, 'Swamp'],
    ['with its format as text', () => own({ format: '1' }), 'Swamp'],
    ['with no name', () => own({ name: undefined }), null],
  ])('is read %s', async (_form, make, pack) => {
    expect(await read(await make())).toMatchObject({
      pack,
      records: [{ name: 'Mire Toad', isHomebrew: true }],
    });
  });

  test.each([
    [{ hp: { value: 0, limit: 1e9 } }, 'Mire Toad: its HP, 1000000000, must be'],
    [{ damage: formulaOf(1e9, 6) }, 'Mire Toad: its damage will not do: that is too many dice'],
    [{ text: 'a'.repeat(5e6) }, 'Mire Toad: its text has over 100,000 characters'],
    [{ name: '\u200b\u2060' }, 'Record 1: it has no name'],
    [{ difficulty: 'hard' }, 'Mire Toad: its difficulty cannot be read'],
  ])('is held to the editors’ limits, %#', async (change, reason) => {
    const { records, skipped } = await read(await own({}, (data) => ({ ...data, ...change })));
    expect([records, skipped]).toEqual([[], [expect.stringContaining(reason)]]);
  });
});

test.each([
  [{ hitPoints: 1e9 }, 'its HP, 1000000000, must be a whole number from 1 to 99'],
  [{ weapon: { damage: '999999d6' } }, 'more dice'],
  [{ features: [{ name: 'Saga', text: 'a'.repeat(5e6) }] }, 'over 20,000 characters'],
  [{ name: 'a'.repeat(500) }, 'its name has over 120 characters'],
  [{ damageThresholds: { major: 9, severe: 4 } }, 'cannot be below'],
])('another tool’s record is held to them too, %#', async (change, reason) => {
  expect((await read({ ...FRESH_CUT_TOAD, ...change })).skipped).toEqual([
    expect.stringContaining(reason),
  ]);
});

test('too many records are refused unread, and a date is named', async () => {
  await expect(read(Array(20_001).fill({}))).rejects.toThrow('over 20,000 records');
  const { skipped } = await read(toadAsRows(',').replace('10/19', '19-Oct'));
  expect(skipped).toEqual([expect.stringContaining('has made a date of its thresholds')]);
});
