import { recordOf } from '@/rules/core/collections';
import { filled } from '@/rules/core/sheet/sheet';
import { combatTables } from '@/rules/core/table/combat';
import { keyed, sampleOf, unplaced } from '@/rules/core/table/sample';
import { horrorSheets, hunters } from './creature';
import { builtFromLevel } from './horror';
import { maxCharges, maxHp } from './numbers';
import { ATTRIBUTES, type Attribute } from './terms';

const scores = (...values: number[]) =>
  recordOf(ATTRIBUTES, (name) => values[ATTRIBUTES.indexOf(name)]);

function hunter(given: Parameters<typeof hunters.values>[0]) {
  const values = hunters.values({ level: 2, xpTarget: 900, ...given });
  return unplaced(hunters, {
    ...values,
    hp: filled(maxHp(values).value),
    charges: filled(maxCharges(values)),
  });
}

function horror(level: number, core: Attribute, given: Parameters<typeof horrorSheets.values>[0]) {
  return unplaced(horrorSheets, builtFromLevel(horrorSheets.values(given), level, core));
}

const noor = hunter({
  name: 'Noor Calloway',
  archetype: 'Twin Soul',
  core: 'awareness',
  scores: scores(9, 14, 12, 11, 16, 12),
  attacks: keyed(
    { name: 'Service revolver', type: 'ballistic', range: '60 ft' },
    {
      name: 'Sister’s scream',
      type: 'mental',
      die: 4,
      charges: 1,
      forces: 'intellect',
      range: '20 ft',
    },
  ),
  armour: keyed({ name: 'Lined raincoat' }),
  traits: keyed({
    name: 'Second pair of eyes',
    charges: 1,
    text: 'Her twin looks into the next room, and reports.',
  }),
  gear: 'Torch, chalk, a bus ticket dated next year.',
});

const dell = hunter({
  name: 'Dell Okonkwo',
  archetype: 'Night porter',
  scores: scores(16, 12, 15, 9, 11, 8),
  attacks: keyed(
    {
      name: 'Fire axe',
      die: 8,
      type: 'slashing',
      requirement: { attribute: 'strength', score: 13 },
    },
    { name: 'Shoulder barge', die: 4, diceCount: 1, takes: 'bonus-action' },
  ),
  armour: keyed({ name: 'Riot vest', bonus: 2, requirement: { attribute: 'strength', score: 12 } }),
  resistant: ['cold'],
});

const wren = hunter({
  name: 'Wren Pasternak',
  archetype: 'Radio ham',
  core: 'intellect',
  scores: scores(8, 13, 12, 16, 12, 12),
  attacks: keyed({ name: 'Arc coil', type: 'electric', critFloor: 9, range: '30 ft' }),
  traits: keyed({ name: 'Dead frequencies', charges: 1, text: 'Asks the static one question.' }),
});

export const sampleParty = sampleOf({
  name: 'Last Train to Harrow Sands',
  table: (host) => unplaced(combatTables, host),
  party: [noor, dell, wren],
  secret: [
    horror(2, 'strength', {
      name: 'The Ticket Inspector',
      kind: 'Undead',
      vulnerable: ['fire'],
      resistant: ['piercing'],
      attacks: keyed(
        { name: 'Brass punch', die: 8, type: 'piercing' },
        {
          name: 'Your stop',
          type: 'mental',
          charges: 1,
          forces: 'charm',
          inflicts: 'Terrified',
        },
      ),
    }),
    horror(1 / 2, 'dexterity', {
      name: 'Luggage crawler',
      kind: 'Cryptid',
      attacks: keyed({ name: 'Buckle bite', die: 4, type: 'slashing' }),
    }),
  ],
});
