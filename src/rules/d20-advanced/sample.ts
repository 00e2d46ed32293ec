import { recordOf } from '@/rules/core/collections';
import { combatTables } from '@/rules/core/table/combat';
import { keyed, sampleOf, unplaced } from '@/rules/core/table/sample';
import { characters, npcSheets } from './combatant';
import { ABILITIES, RESISTANCES } from './terms';

const abilities = (...values: number[]) =>
  recordOf(ABILITIES, (name) => values[ABILITIES.indexOf(name)]);
const ranks = (...values: number[]) =>
  recordOf(RESISTANCES, (name) => ({ ranks: values[RESISTANCES.indexOf(name)] }));

const kestrel = unplaced(characters, {
  name: 'Kestrel Adeyemi',
  powerLevel: 6,
  role: 'Striker',
  roleAbility: 'Hits hardest when a foe is looking the other way.',
  roleEarns: 'Stagger a foe.',
  abilities: abilities(2, 3, 2, 0, 1, 1),
  resistances: ranks(3, 3, 4, 2, 1, 2, 3, 1),
  heroDice: { value: 1, limit: null },
  skills: keyed(
    { name: 'Melee Attack', ranks: 3 },
    { name: 'Ranged Attack', ranks: 2 },
    { name: 'Acrobatics', ranks: 5 },
    { name: 'Stealth', ranks: 4 },
  ),
  attacks: keyed(
    { name: 'Boarding hook', effect: 4 },
    { name: 'Flare pistol', reach: 'ranged', effect: 4 },
  ),
  feats: keyed(
    { name: 'Uncanny Dodge', type: 'combat' },
    {
      name: 'Take the high rope',
      kind: 'stunt',
      move: 'gain',
      text: 'Spend an action to climb above the fight.',
    },
  ),
});

const osric = unplaced(characters, {
  name: 'Osric Pell',
  powerLevel: 6,
  role: 'Leader',
  roleAbility: 'Passes his own openings to the crew.',
  roleEarns: 'An ally hits a foe that he has named.',
  abilities: abilities(0, 1, 1, 3, 2, 3),
  resistances: ranks(3, 2, 2, 2, 6, 0, 3, 4),
  skills: keyed(
    { name: 'Ranged Attack', ranks: 4 },
    { name: 'Navigation', ability: 'intelligence', ranks: 5 },
    { name: 'Persuasion', ability: 'charisma', ranks: 5 },
  ),
  attacks: keyed({ name: 'Air rifle', reach: 'ranged', effect: 5 }),
  feats: keyed(
    { name: 'Master Plan', type: 'role' },
    { name: 'On my mark', kind: 'maneuver', move: 'give', text: 'Hand an ally the moment.' },
  ),
});

const magda = unplaced(characters, {
  name: 'Magda Stroud',
  powerLevel: 6,
  role: 'Defender',
  roleEarns: 'Take a hit that was meant for an ally.',
  abilities: abilities(4, 0, 3, 1, 1, 0),
  resistances: ranks(4, 3, 1, 5, 1, 5, 2, 3),
  skills: keyed(
    { name: 'Melee Attack', ranks: 5 },
    { name: 'Engines', ability: 'intelligence', ranks: 6 },
  ),
  attacks: keyed(
    { name: 'Stoker’s wrench', effect: 2 },
    { name: 'Steam vent', reach: 'area', bonus: 4, effect: 4, resistance: 'reflex' },
  ),
  feats: keyed({
    name: 'Stare down',
    kind: 'maneuver',
    move: 'strip',
    text: 'A foe loses its nerve.',
  }),
  fx: keyed({ name: 'Boiler harness', rank: 4, baseCost: 2, text: 'Vents scalding steam.' }),
});

export const sampleParty = sampleOf({
  name: 'The Airship Marigold',
  table: (host) => unplaced(combatTables, host),
  party: [kestrel, osric, magda],
  secret: [
    unplaced(npcSheets, {
      name: 'Captain Vantablack',
      powerLevel: 7,
      abilities: abilities(2, 2, 2, 1, 1, 3),
      resistances: ranks(3, 3, 3, 3, 2, 2, 2, 4),
      attacks: keyed({ name: 'Storm cutlass', bonus: 7, effect: 5 }),
    }),
    unplaced(npcSheets, {
      name: 'Cloud raider',
      powerLevel: 3,
      abilities: abilities(1, 1, 0, 0, 0, 0),
      resistances: ranks(2, 1, 1, 1, 0, 1, 1, 0),
      attacks: keyed({ name: 'Harpoon', reach: 'ranged', bonus: 3, effect: 3 }),
    }),
  ],
});
