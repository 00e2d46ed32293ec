import * as v from 'valibot';
import { HOMEBREW } from '@/rules/core/content';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import type { Named } from '@/rules/core/sheet/schema';
import { filled } from '@/rules/core/sheet/sheet';
import { keyed, sampleOf, unplaced } from '@/rules/core/table/sample';
import { searchKey, stemOf } from '@/rules/core/words';
import { BUILT_IN } from '.';
import { characters } from '../character/character';
import { adversaries } from '../foes/adversary';
import { plans } from '../gm/preparation';
import { MAX_FEAR, tables } from '../gm/table';
import { build, creationSchema } from './creation';
import { recordFrom, type Given } from './records';

// A party and its table, invented for this app.

interface Member extends v.InferInput<typeof creationSchema> {
  cardNames: string[];
  /** Homebrew, so that there is something to read and tap before any text is imported. */
  own?: Given<'feature'>[];
  spare?: string;
  hope?: number;
}

const builtIn = <T extends Named>(records: readonly T[], name: string) =>
  itemIn(records, searchKey(name), name);

function member({ cardNames, own = [], spare, hope = 2, ...choices }: Member) {
  const cards = cardNames.map((name) => builtIn(BUILT_IN.card, name));
  const { pc } = build(BUILT_IN, v.parse(creationSchema, { ...choices, cards }));
  return unplaced(characters, {
    ...pc,
    hope: { ...pc.hope, value: hope },
    features: [
      ...own.map((given) => recordFrom('feature', { source: HOMEBREW, ...given })),
      ...pc.features,
    ],
    weapons: [...pc.weapons, ...(spare ? [builtIn(BUILT_IN.weapon, spare)] : [])],
  });
}

const PARTY: Member[] = [
  {
    name: 'Mira Thorne',
    pronouns: 'she/her',
    className: 'Warrior',
    subclass: 'Call of the Brave',
    ancestry: 'Human',
    community: 'Seaborne',
    experiences: ['Ferry guard', 'Last one to leave'],
    classItem: 'Brass ferry whistle',
    spare: 'Shortbow',
    hope: 3,
    connections: 'Pulled Oswin out of the river, and has not let him forget it.',
    cardNames: ['Get Back Up', 'Whirlwind'],
    own: [
      {
        name: 'Rigging Runner',
        text: 'Make an Agility Roll (12) to cross ropes, rails or rooftops at full speed.',
      },
      {
        name: 'Hold the Gangway',
        text: 'Plant your feet. Nobody gets past you without a fight.',
        stressCost: 1,
        duration: 'scene',
      },
    ],
  },
  {
    name: 'Sable Quickpaw',
    pronouns: 'they/them',
    className: 'Ranger',
    subclass: 'Wayfinder',
    ancestry: 'Katari',
    community: 'Wildborne',
    experiences: ['Marsh tracker', 'Light sleeper'],
    classItem: 'Heron-bone flute',
    hope: 4,
    cardNames: ['Deft Maneuvers', 'Gifted Tracker'],
    own: [
      {
        name: 'Reedsnare',
        kind: 'spell',
        text: 'Make a Spellcast Roll. Reeds knot around a foe’s legs and hold it fast.',
        duration: 'temporary',
      },
    ],
  },
  {
    name: 'Oswin Vale',
    pronouns: 'he/him',
    className: 'Wizard',
    subclass: 'School of Knowledge',
    ancestry: 'Elf',
    community: 'Loreborne',
    experiences: ['Drowned languages', 'Owes everyone a book'],
    classItem: 'Waterlogged almanac',
    armor: 'Gambeson Armor',
    cardNames: ['Book of Ava', 'Book of Illiat', 'Reassurance'],
    own: [
      {
        name: 'Cinder Dart',
        kind: 'spell',
        text: 'Make a Spellcast Roll to flick a white-hot ember, for d8+2 magic damage using your Proficiency.',
      },
      {
        name: 'Fogbank',
        kind: 'spell',
        text: 'Make a Spellcast Roll (13) to fill the area with cold, thick mist.',
        duration: 'temporary',
      },
      {
        name: 'Marsh Light',
        kind: 'spell',
        text: 'A pale flame follows you and never gets wet.',
        hopeCost: 1,
        duration: 'rest',
      },
    ],
  },
  {
    name: 'Brannoch Ode',
    pronouns: 'he/him',
    className: 'Guardian',
    subclass: 'Vengeance',
    ancestry: 'Giant',
    community: 'Ridgeborne',
    experiences: ['Bell founder', 'Good with frightened things'],
    classItem: 'Cracked hand bell',
    cardNames: ['I Am Your Shield', 'Not Good Enough'],
    own: [
      {
        name: 'Shoulder the Beam',
        text: 'Make a Strength Roll (14) to hold up what is falling down.',
      },
    ],
  },
];

const foe = (name: string) => builtIn(BUILT_IN.adversary, name);

export const sampleParty = sampleOf({
  name: 'The Sunken Belfry',
  table: (host) =>
    unplaced(tables, {
      ...host,
      // DH-28: a campaign starts with a Fear for each character.
      fear: { value: PARTY.length, limit: MAX_FEAR },
      countdowns: keyed({ name: 'The tide comes in', left: filled(8) }),
    }),
  party: PARTY.map(member),
  secret: [
    ...['Drowned Bellringer', 'Reed Lurker', 'Reed Lurker 2'].map((name) =>
      unplaced(adversaries, { ...foe(stemOf(name)), name }),
    ),
    unplaced(plans, {
      name: 'Fire in the bell loft',
      lines: [
        { count: 2, foe: foe('Candle Imp') },
        { count: 2, foe: foe('Granary Moths') },
        { count: 1, foe: foe('Drowned Bellringer') },
      ],
      environment: builtIn(BUILT_IN.environment, 'Flooded Belfry'),
    }),
  ],
});
