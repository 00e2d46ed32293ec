import type { Rolldown } from 'vite';

/**
 * Each file costs a slow phone some 10 ms, and small ones compress badly, so what is needed
 * together goes together. A group takes what its modules import, unless an earlier one has.
 */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'start', tags: ['$initial'] },
  { name: 'database', test: /src\/screens\/watching\./ },
  {
    name: 'play',
    test: /node_modules\/lucide|src\/(?:screens\/play\/Play\.|games\/shared|rules\/core|widgets\/(?!codes))/,
  },
  { name: 'play', test: /src\/(?:stores|storage|formats)\//, minShareCount: 5 },
  { name: 'bestiary', test: /daggerheart\/content\/bestiary\/tier-/ },
  { name: 'daggerheart', test: /src\/games\/daggerheart\/index\./ },
  {
    name: 'screens',
    test: /src\/screens\/(?!link\/(?:Join|LinkDialog|Inviting|codes|CatchingUp))/,
  },
  { name: 'link', test: /src\/link\// },
  { name: 'link-screens', test: /src\/screens\/link\// },
  { name: 'daggerheart-tools', test: /src\/(?:games|rules)\/daggerheart\/(?!.*PastedFoes)/ },
  {
    name: 'importing',
    test: /src\/(?:formats|stores\/importing)\/(?!.*(?:yaml|beastvault|spreadsheet))/,
  },
];

export const CHUNKS = GROUPS.map((group, at) => ({ ...group, priority: GROUPS.length - at }));
