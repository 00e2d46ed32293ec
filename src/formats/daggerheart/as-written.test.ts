// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { dataIn, read } from '@/testing/importing';
import { FRESH_CUT_TOAD, TOAD_AS_PDF, toadAsRows, TOADS } from '@/testing/other-tools';

// The same records, as different people write them.

const { Markdown: NOTE, 'a BeastVault note': FENCE } = TOADS;

const TABLES = `| Difficulty | Thresholds | HP | Stress |
|---|---|---|---|
| 14 | 10/19 | 6 | 3 |

| ATK | Weapon | Range | Damage |
|---|---|---|---|
| +2 | Tongue | Very Close | 2d8+3 phy |
`;

test.each([
  ['a name on two lines', TOAD_AS_PDF.replace('MIRE TOAD', 'MIRE\nTOAD')],
  ['its tier beside its name', TOAD_AS_PDF.replace('TOAD\n', 'TOAD — ')],
  ['a page’s footer', `${TOAD_AS_PDF}74 Daggerheart SRD\nTIER 3 ADVERSARIES (LEVELS 5-7)`],
  ['a label for each threshold', TOAD_AS_PDF.replace('Thresholds: 10/', 'Major: 10 | Severe: ')],
  ['no colons', TOAD_AS_PDF.replace(/(culty|Thresholds|HP|Stress):/g, '$1')],
  ['labels on their own lines', TOAD_AS_PDF.replace(/(?:\| | - )?(HP|Action): /g, '\n$1\n')],
  ['figures in tables', NOTE.replace(/- \*\*Diff.*\n.*\n/, `\n${TABLES}\n`)],
  ['features as headings', NOTE.replace(/\*\*_(.*action):_\*\* /gi, '#### $1\n')],
  ['more notes after it', `${NOTE}\n# Session 4\nBring crisps.`],
  [
    'a callout',
    NOTE.replace('#', '[!foe]+')
      .replace(/^(?=\*\*_[LS])/gm, '- ')
      .replace(/^/gm, '> '),
  ],
  [
    'links and buttons',
    NOTE.replace('2d8+3', '`dice: 2d8+3`').replace('the Toad', 'the [[Foes/A|Toad]]'),
  ],
  ['no title but its file’s', NOTE.replace('# Mire Toad', '')],
  ['a summary in front matter', `---\nname: Mire Toad\ndifficulty: 14\nhp: 6\n---\n${FENCE}`],
  ['a fence of it too', NOTE + FENCE],
  ['a column headed Adversary', toadAsRows(';').replace('Name', 'Adversary')],
  ['its headings repeated', `${toadAsRows(',')}\n${toadAsRows(',').split('\n')[0]}`],
])('an adversary is the same with %s', async (_form, text) => {
  const { records, skipped } = await read(text, 'Mire Toad.md');
  expect([records.map(({ data }) => data), skipped]).toEqual([await dataIn(NOTE), []]);
});

test('a note may have one stat block in a fence, and another in words', async () => {
  const note = FENCE + NOTE.replace('Mire', 'Fen');
  expect(await dataIn(note)).toMatchObject([{ name: 'Mire Toad' }, { name: 'Fen Toad' }]);
});

test('a weapon’s name may end like a label, and a second attack is kept', async () => {
  const attacks = 'ATK: +1 | Sneak Attack: Far | 1d6 mag\nATK: +2 | Tongue';
  const [toad] = await dataIn(TOAD_AS_PDF.replace('ATK: +2 | Tongue', attacks));
  expect(toad).toMatchObject({ attackName: 'Sneak Attack', range: 'far', damageType: 'magic' });
  expect(toad.features.map(({ name }) => name)).toEqual(['Leap', 'Slick Hide', 'Tongue']);
});

test('one cell may hold every feature, and Experiences may be listed by name', async () => {
  const features = 'Leap- Action: Up.\nHide (Passive): Down.';
  expect(await dataIn({ ...FRESH_CUT_TOAD, features, experience: { Digging: 3 } })).toMatchObject([
    {
      features: [{ kind: 'action', text: 'Up.' }, { name: 'Hide' }],
      experiences: [{ name: 'Digging', bonus: 3 }],
    },
  ]);
});

test('each table in a note has its own columns, and takes what its headings say', async () => {
  const note = `# Tier 2
## Secondary weapons
| Name | Trait | Range | Damage | Burden |
|---|---|---|---|---|
| Eel Whip | Finesse | Close | d6 phy | One-Handed |

Wear this with it.

## Armor
| Name | Base Thresholds | Base Score |
|---|---|---|
| Reed Coat | 6 / 13 | 3 |`;
  expect(await dataIn(note)).toMatchObject([
    { name: 'Eel Whip', tier: 2, slot: 'secondary' },
    { name: 'Reed Coat', tier: 2, severe: 13 },
  ]);
});

test('DaggerForge’s armor, Beastforms and transformations keep their figures and their kind', async () => {
  const armor = { name: 'Reed Coat', tier: 1, minor: 5, major: 11, score: 3 };
  const features = ['Damp', 'Green'].map((name) => ({ name, description: 'Yes.' }));
  const changed = { name: 'Mossback', description: 'Old.', features, questions: ['Why?'] };
  expect((await read([armor, changed])).records).toMatchObject([
    { data: { major: 5, severe: 11 } },
    { kind: 'transformation', detail: 'Transformation · 2 features' },
  ]);

  const form = { name: 'Heron', tier: 1, advantages: ['wade'] };
  const apart = { traitMod: 1, evasionMod: 2, attackMod: 3, attackDamage: 'd4' };
  expect(await dataIn({ ...form, ...apart, attackRange: 'Close', attackTrait: 'Agility' })).toEqual(
    await dataIn({ ...form, trait_bonus: '+1', evasion: '+2', attack: 'Close Agility d4+3' }),
  );
});

test('a word that is not known is named, and costs nothing else', async () => {
  const weapon = { name: 'Язык', range: 'Вплотную', damage: '2d8+3 физ' };
  const features = [{ name: 'Прыжок', type: 'Действие' }];
  const [{ notes, data }] = (await read({ ...FRESH_CUT_TOAD, weapon, features })).records;
  expect(notes.join()).toMatch(/“Действие”.*“Вплотную”.*“физ”/);
  expect(data).toMatchObject({ damage: { flat: 3 } });
});

test('another game’s stat block is not an adversary', async () => {
  expect(await read('```statblock\nname: Imp\nhp: 7\nstats: [8, 14, 9, 9, 8, 8]\n```')).toBeNull();
});

test('rows with no column of names are refused for that', async () => {
  const { skipped } = await read(toadAsRows(',').replace(/^[^,]*,/gm, ''));
  expect(skipped).toEqual(['Record 1: it has no name.']);
});

test.each([
  ['"Eel,2', 'A quotation mark in row 3 is never closed'],
  ['Eel,2\n'.repeat(20_000), 'over 20,000 records'],
])('a spreadsheet is refused with its cause, %#', async (more, cause) => {
  await expect(read(`Name,Tier\nToad,1\n${more}`)).rejects.toThrow(cause);
});

test('a colon that breaks YAML is named', async () => {
  const { skipped } = await read(FENCE.replace('A toad as', 'Beware: a toad as'));
  expect(skipped).toEqual([expect.stringContaining('needs quotation marks')]);
});
