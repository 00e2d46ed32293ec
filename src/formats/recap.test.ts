import { expect, test } from 'vitest';
import { recapOf } from '@/rules/core/table/recap';
import { recapMarkdown } from './recap';

const thread = (type, title, rest = {}) => ({
  type,
  title,
  who: 'Mira',
  rolls: [],
  undone: false,
  ...rest,
});
const critical = (actor, who) => ({ rolls: [{ actor, who, title: 'Claws', outcome: 'critical' }] });

const SESSION = {
  party: ['mira'],
  isCritical: ({ outcome }) => outcome === 'critical',
  foes: [
    { name: 'Wolf', isDown: true },
    { name: 'Wolf 2', isDown: true },
    { name: 'Bear', isDown: false },
  ],
  threads: [
    thread('scene', 'The ford began'),
    thread('scene', 'A slip began', { undone: true }),
    thread('roll', 'Claws', critical('mira', 'Mira')),
    thread('roll', 'Claws', critical('foe', 'The Stalker')),
    thread('level', 'Reached level 2'),
    thread('loot', '*Rope* for Mira'),
  ],
};
const secrets = [{ name: 'The ford', notes: 'The ferryman lies' }];

test('the players’ copy has the evening, as text, and no secret', () => {
  const series = [{ name: 'Fear', limit: 7, values: [0, 7, 3] }];
  expect(recapMarkdown('Tonight', recapOf(SESSION), series).split('\n').filter(Boolean)).toEqual([
    '# Tonight',
    '## Scenes',
    '- The ford',
    '## Foes defeated',
    '- Wolf × 2',
    '## Criticals',
    '- Mira: Claws',
    '## Levels',
    '- Mira: reached level 2',
    '## Loot',
    '- \\*Rope\\* for Mira',
    '## Over the session',
    '- Fear: ▁█▄ from 0 to 3',
  ]);
});

test('the GM’s copy has the foes’ rolls and the notes too', () => {
  const lines = recapOf({ ...SESSION, secrets }).flatMap((section) => section.lines);
  expect(lines).toEqual(
    expect.arrayContaining(['The Stalker: Claws', 'The ford: The ferryman lies']),
  );
});
