import { expect, test } from 'vitest';
import { noteMarkdown } from './markdown';

test('a note keeps what was typed as text, and leaves out what is empty', () => {
  const note = noteMarkdown('<b>Odo</b>', 'Level 1', {
    figures: [{ Hope: '2 / 6', Evasion: 11 }],
    sections: {
      Gear: [{ name: 'Rope\n# 2', detail: '50 [ft]', text: 'Frayed\r\n\r\n    ~~Magic~~' }],
      Vault: [],
      Background: ' \n',
      Notes: 'Owes *much*\nTo R&D',
    },
  });
  expect(note.split('\n\n')).toEqual([
    String.raw`# \<b\>Odo\</b\>`,
    'Level 1',
    '| Hope | Evasion |\n| :-: | :-: |\n| 2 / 6 | 11 |',
    '## Gear',
    '- **Rope \\# 2** (50 \\[ft\\])\n  - Frayed\n  - \\~\\~Magic\\~\\~',
    '## Notes',
    String.raw`Owes \*much\*`,
    'To R\\&D\n',
  ]);
});
