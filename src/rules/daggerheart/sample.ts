import { action, type Action } from '../core/action';
import { formulaOf } from '../core/notation';
import { boxes, privateLog, type SheetId } from '../core/sheet';
import { adversaries } from './adversary';
import { characters, MAX_HOPE } from './character';
import { felineInstincts } from './features';
import { MAX_CONSUMABLES } from './gear';
import { MAX_FEAR, tables } from './table';

type NewId = () => string;

const kit = (id: NewId, keepsake: string) => [
  {
    id: id(),
    name: 'Health potion: clear 1d4 HP',
    consumable: true,
    count: { value: 1, limit: MAX_CONSUMABLES },
  },
  { id: id(), name: 'Torch' },
  { id: id(), name: 'Rope' },
  { id: id(), name: keepsake },
];

const mira = (id: NewId) =>
  characters.values({
    name: 'Mira Thorne',
    pronouns: 'she/her',
    className: 'Warrior',
    subclass: 'Call of the Brave',
    ancestry: 'Human',
    community: 'Seaborne',
    traits: { agility: 2, strength: 1, finesse: 0, instinct: 1, presence: -1, knowledge: 0 },
    byHand: { evasion: 10 },
    stress: boxes(7),
    hope: { value: 3, limit: MAX_HOPE },
    experiences: [
      { id: id(), name: 'Ferry guard' },
      { id: id(), name: 'Last one to leave' },
    ],
    weapons: [
      { id: id(), name: 'Longsword', equipped: true, hands: 2, die: 10, bonus: 3 },
      { id: id(), name: 'Shortbow', hands: 2, range: 'far', die: 6, bonus: 3 },
    ],
    armors: [
      {
        id: id(),
        name: 'Chainmail',
        equipped: true,
        major: 7,
        severe: 15,
        slots: boxes(4),
        text: 'Heavy: −1 Evasion.',
      },
    ],
    features: [
      {
        id: id(),
        name: 'Rigging Runner',
        text: 'Make an Agility Roll (12) to cross ropes, rails or rooftops at full speed.',
      },
      {
        id: id(),
        name: 'Hold the Gangway',
        text: 'Plant your feet. Nobody gets past you without a fight.',
        stressCost: 1,
        duration: 'scene',
      },
    ],
    inventory: kit(id, 'Brass ferry whistle'),
    connections: 'Pulled Oswin out of the river, and has not let him forget it.',
  });

const sable = (id: NewId) =>
  characters.values({
    name: 'Sable Quickpaw',
    pronouns: 'they/them',
    className: 'Ranger',
    subclass: 'Wayfinder',
    ancestry: 'Katari',
    community: 'Wildborne',
    traits: { agility: 2, strength: 0, finesse: 1, instinct: 1, presence: -1, knowledge: 0 },
    spellcast: 'agility',
    byHand: { evasion: 12 },
    hope: { value: 4, limit: MAX_HOPE },
    experiences: [
      { id: id(), name: 'Marsh tracker' },
      { id: id(), name: 'Light sleeper' },
    ],
    weapons: [
      { id: id(), name: 'Shortbow', equipped: true, hands: 2, range: 'far', die: 6, bonus: 3 },
    ],
    armors: [{ id: id(), name: 'Leather', equipped: true }],
    features: [
      felineInstincts(id()),
      {
        id: id(),
        name: 'Reedsnare',
        kind: 'spell',
        text: 'Make a Spellcast Roll. Reeds knot around a foe’s legs and hold it fast.',
        duration: 'temporary',
      },
    ],
    inventory: kit(id, 'Heron-bone flute'),
  });

const oswin = (id: NewId) =>
  characters.values({
    name: 'Oswin Vale',
    pronouns: 'he/him',
    className: 'Wizard',
    subclass: 'School of Knowledge',
    ancestry: 'Elf',
    community: 'Loreborne',
    traits: { agility: -1, strength: 0, finesse: 0, instinct: 1, presence: 1, knowledge: 2 },
    spellcast: 'knowledge',
    byHand: { evasion: 12 },
    hp: boxes(5),
    experiences: [
      { id: id(), name: 'Drowned languages' },
      { id: id(), name: 'Owes everyone a book' },
    ],
    weapons: [
      {
        id: id(),
        name: 'Greatstaff',
        equipped: true,
        hands: 2,
        trait: 'knowledge',
        range: 'very-far',
        die: 6,
        type: 'magic',
      },
    ],
    armors: [
      {
        id: id(),
        name: 'Gambeson',
        equipped: true,
        major: 5,
        severe: 11,
        text: 'Flexible: +1 Evasion.',
      },
    ],
    features: [
      {
        id: id(),
        name: 'Cinder Dart',
        kind: 'spell',
        text: 'Make a Spellcast Roll to flick a white-hot ember at anything you can see.',
        damage: { formula: formulaOf(1, 8, 2), scale: 'proficiency', type: 'magic' },
      },
      {
        id: id(),
        name: 'Fogbank',
        kind: 'spell',
        text: 'Make a Spellcast Roll (13) to fill the area with cold, thick mist.',
        duration: 'temporary',
      },
      {
        id: id(),
        name: 'Marsh Light',
        kind: 'spell',
        text: 'A pale flame follows you and never gets wet.',
        hopeCost: 1,
        duration: 'rest',
      },
    ],
    inventory: kit(id, 'Waterlogged almanac'),
  });

const brannoch = (id: NewId) =>
  characters.values({
    name: 'Brannoch Ode',
    pronouns: 'he/him',
    className: 'Guardian',
    subclass: 'Vengeance',
    ancestry: 'Giant',
    community: 'Ridgeborne',
    traits: { agility: 1, strength: 2, finesse: -1, instinct: 0, presence: 1, knowledge: 0 },
    byHand: { evasion: 8 },
    hp: boxes(8),
    stress: boxes(7),
    experiences: [
      { id: id(), name: 'Bell founder' },
      { id: id(), name: 'Good with frightened things' },
    ],
    weapons: [
      {
        id: id(),
        name: 'Battleaxe',
        equipped: true,
        hands: 2,
        trait: 'strength',
        die: 10,
        bonus: 3,
      },
    ],
    armors: [
      {
        id: id(),
        name: 'Chainmail',
        equipped: true,
        major: 7,
        severe: 15,
        slots: boxes(4),
        text: 'Heavy: −1 Evasion.',
      },
    ],
    features: [
      {
        id: id(),
        name: 'Shoulder the Beam',
        text: 'Make a Strength Roll (14) to hold up what is falling down.',
      },
    ],
    inventory: kit(id, 'Cracked hand bell'),
  });

const lurker = (name: string) =>
  adversaries.values({
    name,
    type: 'skulk',
    difficulty: 11,
    major: 5,
    severe: 9,
    hp: boxes(3),
    stress: boxes(2),
    attackName: 'Eel spear',
    attackModifier: 1,
    damage: formulaOf(1, 6, 2),
    text: 'Strikes from under the walkway, then sinks out of sight.',
  });

const bellringer = (id: NewId) =>
  adversaries.values({
    name: 'Drowned Bellringer',
    type: 'bruiser',
    difficulty: 14,
    major: 8,
    severe: 15,
    hp: boxes(7),
    attackName: 'Iron clapper',
    attackModifier: 2,
    range: 'very-close',
    damage: formulaOf(1, 12, 2),
    experiences: [{ id: id(), name: 'Knows the ruin' }],
    text: 'Toll: spend a Fear, and everyone close by marks a Stress.',
  });

/** A party and its table, invented for this app. `first` is the id that the first character gets. */
export function sampleParty(first: SheetId): Action {
  return action(first, 'create', ({ newId }) => {
    const log = newId();
    const party = [mira, sable, oswin, brannoch].map((make, at) =>
      characters.create({ id: at === 0 ? first : newId(), log }, make(newId)),
    );
    const foes = [bellringer(newId), lurker('Reed Lurker'), lurker('Reed Lurker 2')];
    const table = tables.values({
      name: 'The Sunken Belfry',
      session: newId(),
      // DH-28: a campaign starts with a Fear for each character.
      fear: { value: party.length, limit: MAX_FEAR },
      countdowns: [{ id: newId(), name: 'The tide comes in', left: { value: 8, limit: 8 } }],
    });
    return {
      title: `Set up ${table.name}`,
      final: true,
      intents: [
        tables.create({ id: log, log }, table),
        ...party,
        ...foes.map((foe) => adversaries.create({ id: newId(), log: privateLog(log) }, foe)),
      ],
    };
  });
}
