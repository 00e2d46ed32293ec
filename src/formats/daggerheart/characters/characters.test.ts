// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { notesOf } from '@/rules/core/table/roster';
import { characters } from '@/rules/daggerheart/character/character';
import { armorOf, statOf } from '@/rules/daggerheart/character/derived';
import { sampleTable } from '@/testing/daggerheart';
import { read } from '@/testing/importing';
import { BUILDER_EXPORT, DHCHAR, FOUNDRY_CHARACTER } from '@/testing/other-tools';

async function imported(file, asWritten = false) {
  const reading = await read(file);
  const found = reading.characters[0].assemble([]);
  const { play } = await sampleTable();
  await play.play(found.create('new', asWritten));
  const pc = characters.get(play, 'new');
  const names = pc.features.map(({ name }) => name);
  return { ...found, reading, pc, names, kept: notesOf(play.sheets, 'new') };
}

test('a .dhchar becomes a sheet, and says what it could not keep', async () => {
  const { pc, names, notes, kept } = await imported(DHCHAR);
  expect(pc).toMatchObject({
    ...{ name: 'Odo Reed', level: 2, subclass: 'School of War', ancestry: 'Elf-Katari' },
    ...{ spellcast: 'knowledge', gold: { value: 140 }, hope: { value: 3, limit: 5 } },
    weapons: [
      { name: 'Greatstaff', equipped: true },
      { name: 'Round Shield', equipped: false },
    ],
    inventory: [{ consumable: true, count: { value: 2 } }],
    experiences: [{ name: 'Reed cutter' }, { name: 'Experience 2' }],
  });
  expect(names).toEqual(
    expect.arrayContaining(['Quick Reactions', 'Retracting Claws', 'Pocket Storm']),
  );
  expect(names).not.toContain('Feline Instincts');
  expect(pc.features.find(({ name }) => name === 'Bolt Beacon').place).toBe('vault');
  expect([statOf(pc, 'evasion').value, armorOf(pc)]).toEqual([12, { value: 1, limit: 3 }]);
  expect(notes).toEqual([
    expect.stringMatching(/^Pocket Storm is not/),
    expect.stringContaining('3 hands'),
  ]);
  expect(kept).toMatch(/^Owes the ferry[^]*A cold hand[^]*Pocket Storm[^]*the file has 9/);
});

test.each([
  [false, 7],
  [true, 9],
])(
  'where HP differs both are shown, and taking the file’s (%s) gives %i',
  async (asWritten, limit) => {
    const { pc, differences } = await imported(DHCHAR, asWritten);
    expect(differences).toMatchObject([{ ours: '7', theirs: '9' }]);
    expect(pc.hp).toEqual({ value: 2, limit });
  },
);

test('the builder’s export keeps a multiclass, its advancements and its state', async () => {
  const { pc, names, notes } = await imported(BUILDER_EXPORT);
  expect(pc).toMatchObject({
    multiclass: { className: 'Druid', domain: 'Arcana', spellcast: 'instinct' },
    advancements: [
      { kind: 'hp', tier: 2 },
      { kind: 'multiclass', tier: 3 },
    ],
    ...{ hp: { value: 3, limit: 7 }, armors: [], conditions: [{ name: 'Vulnerable' }] },
    experiences: [{ bonus: 3 }],
  });
  expect(names).toEqual(expect.arrayContaining(['Beastform', 'Nature’s Tongue']));
  expect(notes).toEqual([]);
});

test('a Foundry actor keeps its homebrew, on the sheet and for later levels', async () => {
  const { pc, names, notes, differences, reading } = await imported(FOUNDRY_CHARACTER);
  expect(pc).toMatchObject({
    ...{ className: 'Lamplighter', domains: ['Grace', 'Bone'], stress: { limit: 7 } },
    ...{ traits: { agility: 3, finesse: 1 }, markedTraits: ['agility', 'finesse'] },
  });
  expect([names, pc.features[0].hopeCost, statOf(pc, 'major').value]).toEqual([
    ['Flare', 'Waxed Coat'],
    3,
    4,
  ]);
  expect(differences).toEqual([{ name: 'Evasion', ours: '11', theirs: '12' }]);
  expect(notes).toEqual([expect.stringContaining('companion')]);
  expect(reading.records).toMatchObject([
    { kind: 'class' },
    { data: { mastery: [{ name: 'Beacon' }] } },
  ]);
});

test('a character past the limits is refused with the figure', async () => {
  const {
    characters: [{ assemble }],
  } = await read({ ...DHCHAR, character: { ...DHCHAR.character, level: 40 } });
  expect(() => assemble([])).toThrow('its level, 40, must be a whole number from 1 to 10');
});
