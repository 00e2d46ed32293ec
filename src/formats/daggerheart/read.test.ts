import fc from 'fast-check';
import { expect, test } from 'vitest';
import { orRefuse, tryRule } from '@/rules/core/action/refusal';
import { packFile } from '@/rules/core/content';
import { formulaOf } from '@/rules/core/dice/notation';
import { BUILT_IN, catalogueWith } from '@/rules/daggerheart/catalogue';
import { findNamed } from '@/rules/daggerheart/catalogue/records';
import { heroAtTable, known } from '@/testing/campaign';
import { mutationsOf } from '@/testing/mutations';
import { BOG_HAG, STRING_PACK, TYPED_PACK } from '@/testing/packs';
import { packs } from '.';
import { parseJson } from '../json-text';
import { readPack } from './read';

const rowsOf = ({ pack, isHomebrew, records }) =>
  records.map((record) => ({ ...record, pack, isHomebrew, game: 'daggerheart', time: 1 }));
const dataOf = (pack) => readPack(pack).records.map(({ data }) => data);

test('reads an adversary, oddities and all', () => {
  expect(dataOf([BOG_HAG])).toMatchObject([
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

test('knows each record by its fields, in either format', () => {
  expect(readPack(STRING_PACK).records.map(({ kind }) => kind)).toEqual([
    'adversary',
    'card',
    'weapon',
    'armor',
    'subclass',
  ]);
  expect(dataOf(STRING_PACK).slice(2)).toMatchObject([
    { featureName: '', text: '' },
    { featureName: 'Heavy' },
    { foundation: [{ name: 'Whistle' }] },
  ]);
  expect(dataOf(TYPED_PACK)).toMatchObject([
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
])('reads %s the same', (_name, change) => {
  expect(dataOf([{ ...BOG_HAG, ...change }])).toEqual(dataOf([BOG_HAG]));
});

test('skips and names a bad record', () => {
  const { records, skipped } = readPack([{ ...BOG_HAG, name: 'Odd', hp: 'lots' }, 7, BOG_HAG]);
  expect([records.length, skipped]).toEqual([
    1,
    ['Odd: its HP, “lots”, cannot be read.', 'Record 2: it is not a record.'],
  ]);
});

test.each([[{ name: 'x' }], [[{ name: 'left-pad', description: 'Pads.' }]], [[1, 2]]])(
  '%j is no pack',
  (data) => {
    expect(readPack(data)).toBeNull();
  },
);

test('text attaches to the built-in entry, and to a character who has it', async () => {
  const rows = rowsOf(readPack(STRING_PACK));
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

test('homebrew comes back from its own pack', () => {
  const reading = readPack(STRING_PACK);
  expect(
    readPack(JSON.parse(JSON.stringify(packFile('daggerheart', 'Ours', rowsOf(reading))))).records,
  ).toEqual(reading.records);
});

test('a mutated pack is read or refused, and never throws', () => {
  const own = packFile('daggerheart', 'Ours', rowsOf(readPack(STRING_PACK)));
  const property = fc.property(
    fc.oneof(mutationsOf(STRING_PACK), mutationsOf(TYPED_PACK), mutationsOf(own)),
    (text) => {
      const reading = tryRule(() => readPack(orRefuse(parseJson(text))));
      if (reading.ok && reading.value)
        expect(catalogueWith(rowsOf(reading.value)).class.length).toBeGreaterThanOrEqual(13);
    },
  );
  fc.assert(property, { numRuns: 600 });
});
