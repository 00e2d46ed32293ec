import { boxes } from '@/rules/core/sheet/sheet';
import { keyed, sampleOf, unplaced } from '@/rules/core/table/sample';
import { characters, MAX_NOTCHES } from './character/character';
import { eventTracks } from './gm/event-tracks';
import { opponents, tables } from './gm/table';

const CARAVAN = 'The Lantern Road';

const notched = (value: number) => ({ value, limit: MAX_NOTCHES });
const member = (title: string, rank: number) =>
  keyed({ name: CARAVAN, title, rank: { value: rank, limit: null } });
const names = (...all: string[]) => keyed(...all.map((name) => ({ name })));

const tamsin = unplaced(characters, {
  name: 'Tamsin Reeve',
  attributes: { insight: 2, perception: 1, physique: 0, resolve: 1 },
  insightNotches: notched(1),
  resolveNotches: notched(1),
  skills: keyed(
    { name: 'Craft', focus: 'charms', level: 3 },
    { name: 'Forage', level: 2 },
    { name: 'Mend', level: 1 },
    { name: 'Haggle', level: 1 },
    { name: 'Hedge remedies', kind: 'specialty' },
  ),
  merits: [
    ...keyed(
      { name: 'Tinker’s roll', text: 'Pliers, wax and wire, for small and delicate work.' },
      { name: 'Oilskin coat' },
      {
        name: 'Second sight',
        kind: 'innate',
        fuelled: true,
        text: 'Shows what a place remembers.',
      },
      { name: 'Pip the stoat', kind: 'companion', marks: boxes(4) },
    ),
    {
      id: 'thimble',
      name: 'Lucky thimble',
      kind: 'temporary',
      benefits: ['expert-tool', 'caution'],
      marks: boxes(2),
    },
  ],
  legacies: keyed({
    name: 'Spiritualist',
    signature: 'Second sight',
    drawback: 'The dead notice you noticing them.',
  }),
  factions: member('Quartermaster', 2),
  esoterics: names('Moth dust', 'Bottled fog', 'Coffin nail'),
  lostWords: names('Gloaming'),
  projects: keyed({ name: 'A lamp that finds doors', progress: { value: 2, limit: 6 } }),
  xp: { value: 3, limit: null },
});

const corvin = unplaced(characters, {
  name: 'Corvin Ashlock',
  attributes: { insight: 0, perception: 1, physique: 2, resolve: 1 },
  physiqueNotches: notched(2),
  skills: keyed(
    { name: 'Brawl', level: 3 },
    { name: 'Track', level: 2 },
    { name: 'Climb', level: 2 },
    { name: 'Night watch', kind: 'knack' },
  ),
  merits: [
    { id: 'billhook', name: 'Billhook', benefits: ['damaging'], deals: 'hacking' },
    { id: 'hide', name: 'Wolf’s hide', kind: 'innate', benefits: ['resistance'], resists: 'cold' },
    ...keyed({ name: 'Stubborn heart', kind: 'innate' }, { name: 'Climbing irons' }),
  ],
  vulnerable: ['sonic'],
  legacies: keyed({
    name: 'Werebeast',
    signature: 'Wolf’s hide',
    drawback: 'Bells set your teeth on edge.',
  }),
  factions: member('Outrider', 1),
  esoterics: names('Shed antler', 'Storm glass'),
  lostWords: names('Thicket'),
});

const ysolde = unplaced(characters, {
  name: 'Ysolde Marsh',
  attributes: { insight: 1, perception: 2, physique: 0, resolve: 1 },
  perceptionNotches: notched(1),
  skills: keyed(
    { name: 'Research', focus: 'gates', level: 3 },
    { name: 'Charm', level: 2 },
    { name: 'Sneak', level: 2 },
    { name: 'Dead languages', kind: 'specialty' },
  ),
  merits: keyed(
    { name: 'Atlas of wrong turns' },
    { name: 'Silver tongue', kind: 'innate' },
    { name: 'Sword cane' },
    { name: 'Vesper the rook', kind: 'companion', marks: boxes(4) },
  ),
  factions: member('Pathfinder', 1),
  esoterics: names('Candle end', 'Drowned key'),
  lostWords: names('Hush'),
});

export const sampleParty = sampleOf({
  name: 'The Toll at Hollow Gate',
  table: (host) => unplaced(tables, { ...host, aspects: names('Guttering lanterns') }),
  party: [tamsin, corvin, ysolde],
  open: [
    unplaced(eventTracks, {
      name: 'The gate closes',
      event: 'Whoever is inside stays inside.',
      progress: boxes(6),
    }),
  ],
  secret: [
    unplaced(eventTracks, {
      name: 'The ferryman’s patience',
      visibility: 'secret',
      event: 'He leaves without them.',
    }),
    unplaced(opponents, {
      name: 'The Tollkeeper',
      text: 'Asks for a memory, and takes two.',
      merits: keyed({ name: 'Coat of coins' }, { name: 'Iron ledger', marks: boxes(3) }),
      resistant: ['piercing'],
      vulnerable: ['acidic'],
    }),
    unplaced(opponents, {
      name: 'Ditch hound',
      merits: keyed({ name: 'Mud and teeth', kind: 'innate', marks: boxes(3) }),
      vulnerable: ['flame'],
    }),
  ],
});
