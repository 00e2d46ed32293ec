import { recordOf } from '@/rules/core/collections';
import { formulaOf } from '@/rules/core/dice/notation';
import { filled } from '@/rules/core/sheet/sheet';
import { combatTables } from '@/rules/core/table/combat';
import { keyed, sampleOf, unplaced } from '@/rules/core/table/sample';
import { characters } from './character';
import { CATEGORIES } from './creation';
import { foeSheets } from './foe';
import { QUALITIES, type DieSize } from './terms';

const talents = (dice: Partial<Record<string, DieSize>>) =>
  keyed(...CATEGORIES.map((name) => ({ name, die: dice[name] })));

const scores = (...values: number[]) =>
  recordOf(QUALITIES, (name) => values[QUALITIES.indexOf(name)]);

const pools = (body: number, mind: number, spirit: number, luck: number) => ({
  body: filled(body),
  mind: filled(mind),
  spirit: filled(spirit),
  luck: filled(luck),
});

const isaveth = unplaced(characters, {
  name: 'Isaveth Quill',
  species: 'Kâlindival',
  perk: 'Never loses her footing on rope or rigging.',
  quirk: 'Hears lies as a sour note, and winces at each one.',
  categories: talents({ Skills: 10 }),
  ...pools(14, 12, 10, 8),
  qualities: scores(3, 7, 4, 4, 5, 3, 2, 5, 3),
  abilities: keyed(
    { name: 'Athlete', level: 2 },
    { name: 'Blades', category: 'Martials', level: 3 },
    { name: 'Locksmith', quality: 'wisdom', level: 2 },
    { name: 'Observer', quality: 'intuition' },
  ),
  gear: keyed(
    { name: 'Sabre', damage: formulaOf(2, 6), ability: 'Blades', tags: 'Slashing' },
    { name: 'Waxed jerkin', soak: 1, bulk: 2 },
    { name: 'Silver picks', workmanship: 1, bulk: 0 },
  ),
  factions: keyed({ name: 'The Riggers’ Lodge' }),
});

const odrun = unplaced(characters, {
  name: 'Odrun Vael',
  species: 'Dölgöthros',
  quirk: 'Wears any face, but never the same one twice.',
  categories: talents({ Gifts: 10, Psychometry: 10, Anima: 6, Skills: 6 }),
  ...pools(9, 15, 14, 6),
  qualities: scores(1, 4, 4, 7, 5, 3, 3, 7, 4),
  favor: { value: 1, limit: null },
  abilities: keyed(
    {
      name: 'Psychometry',
      category: 'Psychometry',
      quality: 'intuition',
      level: 2,
      talent: 12,
      cost: 1,
    },
    { name: 'Shapeshifting', category: 'Gifts', quality: 'endurance', talent: 12, cost: 1 },
    { name: 'Mind School', category: 'Psychometry', quality: 'knowledge', talent: 12 },
    { name: 'Observer', quality: 'wisdom', talent: 12 },
    { name: 'Staves', category: 'Martials' },
  ),
  gear: keyed({ name: 'Iron-shod staff', damage: formulaOf(1, 8), ability: 'Staves', block: 1 }),
});

const brannoch = unplaced(characters, {
  name: 'Brannoch Tull',
  species: 'Human',
  categories: talents({ Martials: 10, Psychometry: 6 }),
  ...pools(18, 9, 10, 7),
  qualities: scores(8, 3, 7, 2, 3, 4, 4, 2, 4),
  abilities: keyed(
    { name: 'Hammers', category: 'Martials', quality: 'strength', level: 3 },
    { name: 'Shields', category: 'Martials', quality: 'endurance', level: 2 },
    { name: 'Field medic', quality: 'devotion' },
  ),
  gear: keyed(
    { name: 'Quarry maul', damage: formulaOf(2, 8), ability: 'Hammers', bulk: 3 },
    { name: 'Door-plank shield', block: 3, ability: 'Shields', workmanship: -1, bulk: 3 },
    { name: 'Scale coat', soak: 2, bulk: 3 },
  ),
});

const attack = (name: string, rating: number, count: number, sides: number) =>
  keyed({ name, rating, damage: formulaOf(count, sides) });

export const sampleParty = sampleOf({
  name: 'The Glass Causeway',
  table: (host) => unplaced(combatTables, host),
  party: [isaveth, odrun, brannoch],
  secret: [
    unplaced(foeSheets, {
      name: 'Toll runner',
      tier: 'minion',
      body: filled(1),
      attacks: attack('Sling', 4, 1, 4),
    }),
    unplaced(foeSheets, {
      name: 'Salt bruiser',
      body: filled(12),
      attacks: attack('Gaff', 6, 1, 8),
    }),
    unplaced(foeSheets, {
      name: 'The Tollwright',
      tier: 'rival',
      initiative: 6,
      defense: 6,
      body: filled(18),
      soak: 2,
      defences: ['parry'],
      attacks: attack('Chain of keys', 6, 2, 6),
    }),
  ],
});
