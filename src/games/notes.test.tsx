import { expect, test } from 'vitest';
import { noteMarkdown } from '@/formats/markdown';
import { characters } from '@/rules/daggerheart/character/character';
import { sampleTable } from '@/testing/daggerheart';
import { read } from '@/testing/importing';
import { DHCHAR } from '@/testing/other-tools';
import { sampleAt } from '@/testing/sample';
import { noteOf } from './daggerheart/note';
import { GAMES } from './registry';

/** Some lines of the note of each game's first sample character. */
const LINES = {
  daggerheart: [
    '| 0 / 6 | 0 / 7 | 0 / 4 | 3 / 6 |',
    '- **Shortbow** (Agility · Far · 1d6+3 physical · stowed)',
    '- **Get Back Up** (Blade 1 · Recall 1)',
    '  - Clear 1d4 HP.',
  ],
  witchgates: [
    '1 insight · 0 perception · 0 physique · 1 resolve',
    '- **Craft (charms)** (level 3)',
    '- **Lucky thimble** (Temporary · Expert Tool · Caution · 0 / 2 marked)',
  ],
  lens: [
    '| 14 / 14 | 12 / 12 | 10 / 10 | 8 / 8 | 0 | 0 | 0 |',
    '- **Athlete** (1d10+2d6 · Apprentice · Skills)',
    '- **Sabre** (Blades · 2d6 · Common +0 · bulk 1 · Slashing)',
  ],
  obscured: [
    '| 17 / 17 | 3 / 3 | 0 | 13 | 14 | 30 | 0 / 900 |',
    '- **Service revolver** (+3 · 3d6 ballistic · 60 ft)',
    'Lined raincoat +1',
  ],
  'd20-advanced': [
    '| 16 | 15 | 17 | 14 | 11 | 14 | 14 | 12 |',
    '- **Boarding hook** (Melee +6 · effect +6 against Toughness)',
    '- **Acrobatics** (+8)',
  ],
};

test.each(GAMES)('a character of $name goes out as a note', async ({ id, code }) => {
  const { game } = await code.load();
  const sample = await game.sampleParty('first');
  const { play } = await sampleAt(game.rules, () => sample);
  const sheet = play.sheets.get('first');
  const note = noteMarkdown('Hero', game.describe(sheet), await game.noteOf(sheet));
  expect(note.split('\n')).toEqual(expect.arrayContaining(LINES[id]));
});

test('an imported character goes out again, with what was typed kept as text', async () => {
  const [found] = (await read(DHCHAR)).characters;
  const { play } = await sampleTable();
  await play.play(found.assemble([]).create('new', false));
  const note = noteMarkdown('<b>Odo</b>', '', noteOf(characters.get(play, 'new')), 'Owes *much*');
  expect(note).toMatch(/^# \\<b\\>Odo/);
  expect(note).toContain('| 2 / 7 | 1 / 6 | 1 / 3 | 3 / 5 |');
  expect(note).toMatch(
    /\*\*Greatstaff\*\* \(Knowledge · Very Far · 2d6 magic[^]*## Vault\n\n- \*\*Bolt Beacon[^]*Owes \\\*much/,
  );
});
