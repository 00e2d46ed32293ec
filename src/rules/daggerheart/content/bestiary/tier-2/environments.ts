import { capitalise } from '@/rules/core/words';
import type { Grant } from '../../../abilities/ability';
import { ANY } from '../../../abilities/amount';
import {
  action,
  allies,
  ally,
  byHand,
  chance,
  clear,
  damage,
  dice,
  end,
  gain,
  grant,
  mark,
  mod,
  offer,
  party,
  per,
  remind,
  setTokens,
  them,
  tokens,
  tokensOn,
  when,
} from '../../../abilities/write';
import type { Setting } from '../stat-block';
import {
  advances,
  ADVANTAGE,
  advantageHere,
  afflict,
  afterRoll,
  onArrival,
  PROGRESS,
  rollAndShow,
  summonOneOf,
  task,
  TOKENS,
  whileHere,
} from '../tier-1/shared';
import {
  act,
  countdown,
  due,
  leftToGm,
  ONCE_A_SCENE,
  passive,
  pcs,
  react,
  resist,
  resistant,
  spotlight,
  summon,
  tickDown,
} from '../write';

const imbued = (rest: Pick<Grant, 'passives' | 'byHand'>) => afflict('Imbued', 'scene', rest);

const IMBUED_DAMAGE = mod('damage', dice('1d10'), { on: ['attack'] });

const IMBUED_SPEED = 'Set it to Relentless (2).';

const GHOSTLY = grant('Ghostly Form', 'scene', {
  passives: [resistant('physical')],
  abilities: [
    action({
      cost: { stress: 1 },
      steps: [remind('It moves up to Close range through anything solid.')],
    }),
  ],
});

const THIRST = when(['no-tokens'], [party(mark('hp')), party(mark('stress'))], [tokens(-1)]);

const SAND = damage(dice('2d6+3'), 'physical');

const HIGH_ALERT = allies(grant('High Alert', 'scene', { passives: [mod('difficulty')] }));

export const settings2 = (): Setting[] => [
  {
    name: 'Beach Day',
    tier: 2,
    type: 'social',
    difficulty: 14,
    about: 'Sun, surf, and a day on which nothing needs saving.',
    adversaries: [],
    features: [
      leftToGm(
        passive('R&R', whileHere('R&R', { passives: [mod('extra-move')] })),
        'After a rest here, take back the Fear that it gave, and any tick of a long-term countdown.',
      ),
      passive(
        '"Our Story So Far…"',
        action({ limit: ONCE_A_SCENE, target: pcs(undefined, 2), steps: [them(gain('hope'))] }),
        'When one character reminisces about the campaign with another.',
      ),
      act(
        'Local Trouble',
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [remind('A small nuisance spoils their day, unless they handle it with grace.')],
        }),
        action({ name: 'Handled badly', target: pcs(), steps: [them(mark('stress'))] }),
      ),
      react(
        'Fashion Show',
        action({
          target: pcs(),
          steps: [
            them(
              grant('Fresh Die', 'ended', {
                abilities: [
                  offer('roll', [], { modifiers: [mod('bonus', dice('1d6'))], steps: [end()] }),
                ],
              }),
            ),
          ],
        }),
        'Everyone describes their beachwear, and the best look wins.',
      ),
    ],
  },
  {
    name: 'Cult Ritual',
    tier: 2,
    type: 'event',
    difficulty: 14,
    about: 'Worshippers of the Fallen ring a green fire, to open the way below.',
    adversaries: ['Cult Adept', 'Cult Fang', 'Cult Initiate', 'Secret-Keeper'],
    features: [
      leftToGm(
        passive(
          'Desecrated Ground',
          action({ steps: [task(6)] }),
          advances('It was to cleanse the ground', PROGRESS),
          'The countdown cleanses the place.',
        ),
        'Until then, everyone’s Hope die is a d10.',
      ),
      act(
        'Blasphemous Might',
        action({
          target: ally(),
          steps: [spotlight(1)],
          options: [
            { name: 'Advantage', steps: [imbued({ passives: [ADVANTAGE] })] },
            { name: 'Damage', steps: [imbued({ passives: [IMBUED_DAMAGE] })] },
            { name: 'Relentless', steps: [imbued({ byHand: IMBUED_SPEED })] },
          ],
        }),
        action({
          name: 'All three',
          cost: { fear: 1 },
          target: ally(),
          steps: [
            spotlight(1),
            imbued({ passives: [ADVANTAGE, IMBUED_DAMAGE], byHand: IMBUED_SPEED }),
          ],
        }),
      ),
      react(
        'The Summoning',
        onArrival(countdown(6, { on: ['with-fear'] })),
        due('fired', [], { name: 'The demon comes', steps: [summon('Minor Demon')] }),
        'Name one adversary as its leader, beside whom the demon appears. If the leader falls, remove the countdown.',
      ),
      react(
        'Complete the Ritual',
        action({ target: ally(), steps: [them(mark('stress'))] }),
        'An ally in Very Close range of the leader becomes the target of an attack or a spell in their place.',
      ),
    ],
  },
  {
    name: 'Deadly Dungeon',
    tier: 2,
    type: 'exploration',
    difficulty: 14,
    about: 'Dim halls of monsters, traps and loot, built to wear a party down.',
    adversaries: [
      'Gobstalker',
      'Green Ooze',
      'Ravenous Mockery',
      'Rust Eater',
      'Giant Brawler',
      'Masked Thief',
      'War Wizard',
    ],
    features: [
      passive(
        'Twists and Turns',
        onArrival(countdown(6, { isPaused: true })),
        advances('It was to find the way'),
        'At 0 they reach its best-guarded depths.',
      ),
      leftToGm(
        passive('Deep Pockets', 'Once a rest, after a successful roll to find the way.'),
        'A character spends up to 5 Hope, for a d6 each: 1 a handful of gold; 2 common, 3 uncommon, 4 rare or 5 legendary loot; 6 a weapon or armor of their tier.',
      ),
      react(
        'Wandering Monster',
        mod('holds-tokens', 6),
        action({
          cost: { fear: 1 },
          steps: [rollAndShow(dice('1d6'))],
          options: summonOneOf(
            ['Green Ooze', 'Ravenous Mockery', 'Rust Eater', 'Giant Brawler'],
            dice('1d4'),
          ),
        }),
        action({
          name: 'Forewarned',
          target: pcs(),
          steps: [
            them(
              grant('Forewarned', 'scene', {
                ends: ['action'],
                passives: [mod('advantage', 1, { on: ['action'] })],
              }),
            ),
          ],
        }),
        action({ name: 'Surprised', steps: [gain('fear'), spotlight(ANY)] }),
        'In a new area, at Far range, and of the party’s tier or lower. On 1–2 the first to act is Forewarned. On 5–6 the party is Surprised, and only the newcomers may take the free spotlights.',
      ),
      react(
        'Booby Traps',
        action({
          target: pcs(undefined, ANY),
          options: [
            { name: 'Physical', steps: [damage(dice('2d6+3'), 'physical')] },
            { name: 'Magic', steps: [damage(dice('2d6+3'), 'magic')] },
          ],
        }),
        'A failed roll to find the way springs a trap. Use this on those who then fail a group roll to escape it.',
      ),
    ],
  },
  {
    name: 'Duel',
    tier: 2,
    type: 'event',
    difficulty: null,
    about: 'One character is called out, and the rest can only help from the side.',
    adversaries: [],
    features: [
      passive(
        '"I Demand Satisfaction."',
        action({
          target: pcs(),
          options: [
            {
              name: 'Accept',
              steps: [
                countdown(6, { kind: 'progress' }),
                byHand('Start a consequence countdown of 4, for the challenger.'),
              ],
            },
            { name: 'Refuse', steps: [them(mark('stress')), gain('fear')] },
          ],
        }),
        'The first to finish wins, and claims a favor or a concession.',
      ),
      passive('Relative Strength', 'Its Difficulty is the challenger’s.'),
      passive(
        'Rules of Engagement',
        'Only the duellist makes action rolls. The others can Help, start group or Tag Team rolls, and use what does not touch the challenger.',
      ),
      act(
        'Dirty Tricks',
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [
            resist(
              'instinct',
              [remind('The other side cheats unseen.')],
              [remind('They spot the cheat, and can answer in kind.')],
            ),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Hallowed Temple',
    tier: 2,
    type: 'social',
    difficulty: 13,
    about: 'A busy house of worship that heals the faithful and brooks no insult.',
    adversaries: ['Archer Guard', 'Bladed Guard', 'Head Guard'],
    features: [
      passive(
        'A Place of Healing',
        action({ target: pcs(undefined, ANY), steps: [them(clear('hp', ANY))] }),
        'For all who rest here.',
      ),
      leftToGm(
        passive(
          'Divine Guidance',
          afterRoll(['instinct', 'failed'], them(mark('stress'))),
          'Prayer is an Instinct Roll, with disadvantage to an unwelcome god. With Hope, a clear answer; with Fear, glimpses and a feeling. On a failure, a Stress buys one clear image.',
        ),
        'A critical also gives 1d4 Hope, which those who share the vision can share.',
      ),
      react(
        'Relentless Hope',
        whileHere('Relentless Hope', {
          abilities: [
            offer('rolled', ['with-fear'], {
              cost: { stress: 1 },
              limit: ONCE_A_SCENE,
              modifiers: [mod('fear-to-hope')],
            }),
          ],
        }),
      ),
      react(
        'Divine Censure',
        action({
          cost: { fear: 1 },
          steps: [summon('High Seraph'), summon('Bladed Guard', dice('1d4'))],
        }),
        'After trespass or insult. They come to the senior priest’s aid, in Close range.',
      ),
    ],
  },
  {
    name: 'Haunted City',
    tier: 2,
    type: 'exploration',
    difficulty: 14,
    about: 'Empty streets, where the dead act out their last days.',
    adversaries: ['Spectral Archer', 'Spectral Captain', 'Spectral Guardian'],
    features: [
      passive(
        'Buried Knowledge',
        afterRoll(['failed'], them(mark('stress'))),
        'An Instinct or Knowledge Roll. Critical: good information and a useful item. With Hope: good information. With Fear: scraps. Failure: a lead, for a Stress.',
      ),
      passive(
        'Ghostly Form',
        action({ target: ally(undefined, ANY), steps: [them(GHOSTLY)] }),
        'For every adversary that appears here.',
      ),
      act(
        'Dead Ends',
        'Ghosts replay a scene from the past, which shifts the streets, blocks the way back or draws the party in.',
      ),
      act(
        'Apocalypse Then',
        action({ cost: { fear: 1 }, steps: [countdown(5, { kind: 'progress' })] }),
        'The city’s old disaster plays out again, and the countdown is the escape.',
      ),
    ],
  },
  {
    name: 'Masquerade Ball',
    tier: 2,
    type: 'social',
    difficulty: 14,
    about: 'The great and the good in masks, dealing in secrets between dances.',
    adversaries: [
      'Masked Thief',
      'Master Assassin',
      'Spy',
      'Courtesan',
      'Merchant Baron',
      'Royal Advisor',
    ],
    features: [
      passive(
        'Costumes Required',
        advantageHere('In Costume', ['presence'], 'For passing as someone, or something, else.'),
      ),
      passive('"Care to Dance?"', 'A dancer can sway others with Agility in place of Presence.'),
      act(
        'Mistaken Identity',
        action({
          target: pcs(),
          steps: [
            resist(
              'presence',
              [mark('stress'), remind('They are found out, and may be shown the door.')],
              [remind('They can ask for a favor, a secret or an introduction.')],
            ),
          ],
        }),
        'A grandee takes them for someone grander.',
      ),
      act(
        'Cloak and Dagger',
        action({
          cost: { fear: 1 },
          steps: [
            remind(
              'An agent moves to rob or kill. An Instinct Roll spots it in time, and a failure with Fear gets the roller blamed.',
            ),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Heist',
    tier: 2,
    type: 'event',
    difficulty: 14,
    about: 'Get in, get the prize and get out, before anyone notices.',
    adversaries: ['Head Guard', 'Minotaur Wrecker', 'Secret-Keeper', 'Spectral Guardian'],
    features: [
      passive(
        'Prep Work',
        'Beforehand, each names an obstacle and rolls to prepare for it. A success earns the tool or the knowledge, with a catch if it is with Fear.',
      ),
      passive(
        'Infiltration',
        'Name the prize. Exfiltration’s countdown is the party’s progress, and Sound the Alarm’s is their risk. Remove the other when one fires.',
      ),
      passive(
        'Saw This Coming',
        whileHere('Saw This Coming', {
          abilities: [
            action({
              cost: { hope: 1 },
              limit: { per: 'session' },
              steps: [remind('Say how you planned for this, and produce the fact or the item.')],
            }),
          ],
        }),
      ),
      react(
        'Exfiltration',
        action({
          target: pcs(undefined, ANY),
          steps: [damage(dice('2d12'), 'physical', true), them(mark('stress'))],
        }),
        due('arrives', [], {
          name: 'Start the job',
          limit: ONCE_A_SCENE,
          steps: [countdown(12, { kind: 'progress' })],
        }),
        'At 0 they have the prize. Use this if they then fail a group roll to get away.',
      ),
      react(
        'Sound the Alarm',
        due('fired', [], {
          steps: [gain('fear', dice('1d4'))],
          options: ['Elite Soldier', 'Spectral Guardian', 'Minotaur Wrecker', 'Cult Fang'].map(
            (name) => ({ name, steps: [summon(name, per('pcs')), spotlight(1), HIGH_ALERT] }),
          ),
        }),
        due('arrives', [], {
          name: 'Start the risk',
          limit: ONCE_A_SCENE,
          steps: [countdown(10, { kind: 'consequence' })],
        }),
        'Any of tier 2 will do.',
      ),
    ],
  },
  {
    name: 'Mountain Pass',
    tier: 2,
    type: 'traversal',
    difficulty: 15,
    about: 'A high, winding road, where the cold has had help.',
    adversaries: [
      'Bear',
      'Giant Eagle',
      'Glass Snake',
      'Chaos Skull',
      'Minotaur Wrecker',
      'Mortal Hunter',
    ],
    features: [
      passive(
        'Engraved Sigils',
        'Carvings feed the wind, as a fitting background shows. A Knowledge Roll tells of their makers and how to dispel them. A critical knows them as ridgeborne, for advantage on the dispelling.',
      ),
      act(
        'Avalanche',
        action({
          cost: { fear: 1 },
          target: pcs(undefined, ANY),
          steps: [
            resist(
              ['agility', 'strength'],
              [
                damage(dice('2d20'), 'physical'),
                mark('stress'),
                remind('They are swept Far range down the slope.'),
              ],
              [mark('stress')],
            ),
          ],
        }),
        'Climbing gear gives advantage.',
      ),
      react(
        'Raptor Nest',
        action({ steps: [summon('Giant Eagle', 2)] }),
        'On entering their hunting ground. They appear at Very Far range.',
      ),
      react(
        'Icy Winds',
        due('fired', [], {
          target: pcs(undefined, ANY),
          steps: [resist('strength', [mark('stress')])],
        }),
        due('arrives', [], {
          name: 'Enter the pass',
          limit: ONCE_A_SCENE,
          steps: [countdown(4, { loop: 'same' })],
        }),
        'Winter clothing gives advantage.',
      ),
    ],
  },
  {
    name: 'Ocean Voyage',
    tier: 2,
    type: 'traversal',
    difficulty: 14,
    about: 'A long passage, paid for with work, over hungry water.',
    adversaries: ['Electric Eels', 'Kraken', 'Shark', 'Siren', 'Pirate Captain', 'Pirate Raiders'],
    features: [
      passive(
        'Open Water',
        onArrival(countdown(8, { isPaused: true })),
        advances('It helped the ship along'),
        'At 0 it makes port.',
      ),
      passive(
        'Rations Run Low',
        action({ target: pcs(), steps: [resist('strength', [mark('stress')])] }),
        'The first failure with Fear spoils the stores. From then on, use this before each roll for Open Water.',
      ),
      act(
        '"Pirates!"',
        action({ cost: { fear: 1 }, steps: [countdown(4, { kind: 'consequence' })] }),
        due('fired', [], {
          name: 'Boarded',
          steps: [gain('fear'), summon('Pirate Captain'), summon('Pirate Raiders', 3)],
        }),
        'They board at Close range, unless the ship makes port first.',
      ),
      react(
        'Foul Weather',
        action({
          target: pcs(undefined, ANY),
          options: (
            ['agility', 'strength', 'finesse', 'instinct', 'presence', 'knowledge'] as const
          ).map((trait) => ({
            name: capitalise(trait),
            steps: [chance(dice('1d6'), 4, [resist(trait, [mark('stress', dice('1d4'))])])],
          })),
        }),
        'When Open Water falls to an odd number.',
      ),
      react(
        'Here There Be Monsters',
        action({
          options: ['Electric Eels', 'Shark', 'Siren', 'Kraken'].map((name) => ({
            name,
            steps: [chance(dice('1d6'), 4, [summon(name, dice('1d4'))])],
          })),
        }),
        'When Open Water falls to an even number.',
      ),
    ],
  },
  {
    name: 'Witch’s Hut',
    tier: 2,
    type: 'exploration',
    difficulty: 14,
    about: 'A cottage on hen’s legs, which would like you to stay until she is home.',
    adversaries: [
      'Chicken-Foot Hut',
      'Gargoyle',
      'Ravenous Mockery',
      'Scarecrow',
      'Valdenhax',
      'Jack-O’-Lantern',
      'Redcap Biters',
    ],
    features: [
      passive('Bigger on the Inside', 'One room outside, and a shifting mansion within.'),
      passive(
        'Creepy Doll Collection',
        action({ steps: [countdown(5, { on: ['failed'] }), setTokens(1)] }),
        due('pc-rolled', ['action', 'success', 'with-fear'], {
          name: 'The dolls stir',
          while: 'holding-tokens',
          steps: [tickDown()],
        }),
        due('fired', [], {
          name: 'The dolls wake',
          steps: [summon('Redcap Biters', per('pcs', 2)), setTokens(0)],
        }),
        'Start it when a doll first sees the party.',
      ),
      leftToGm(
        passive(
          "Witches' Brew",
          afterRoll(['spellcast', 'failed'], damage(dice('2d10+2'), 'magic')),
          'A Spellcast Roll at the cauldron brews a consumable, or blows up.',
        ),
        'On a success, total a d12 for each tier and one more, and take that consumable. A critical can reroll 1s.',
      ),
      react(
        'Dislocated',
        action({ steps: [rollAndShow(dice('1d6'))] }),
        'When the door shuts. On 4 or more, it will open on somewhere else, often very far away.',
      ),
    ],
  },
  {
    name: 'Vast Desert',
    tier: 2,
    type: 'traversal',
    difficulty: 14,
    about: 'Dunes and salt to the horizon, and never enough water.',
    adversaries: ['Acid Burrower', 'Jagged Knife Bandit', 'Landshark', 'Sandwyrm'],
    features: [
      passive(
        'Endless Sands',
        onArrival(countdown(8, { isPaused: true })),
        advances('It was to find the way'),
        'At 0 they are across.',
      ),
      passive(
        'Water Supply',
        TOKENS,
        action({ steps: [THIRST] }),
        due('arrives', [], {
          name: 'Fill the skins',
          limit: ONCE_A_SCENE,
          steps: [setTokens({ ...per('pcs'), plus: 1 })],
        }),
        action({ name: 'Find water', steps: [tokens(1)] }),
        'Use it after each long rest, and each failed roll to find the way. Finding water takes a downtime move and a Knowledge Roll.',
      ),
      passive('Shifting Sands', 'Rolls to track anything here have disadvantage.'),
      act(
        'Thunderstorm',
        action({ cost: { fear: 1 }, target: pcs(undefined, ANY), steps: [them(mark('stress'))] }),
        action({
          name: 'Gather rain',
          target: pcs(undefined, ANY),
          options: [
            { name: 'Success with Hope', steps: [tokensOn('Water Supply', dice('1d4'))] },
            { name: 'Success with Fear', steps: [tokensOn('Water Supply', 1)] },
            { name: 'Failure', steps: [them(mark('stress'))] },
          ],
        }),
        action({
          name: 'Struck by the storm',
          target: pcs(),
          steps: [damage(dice('2d8+4'), 'physical')],
        }),
        'Choose those who shelter. The rest gather rain with a group roll, and on a failure with Fear the lowest roller is struck too.',
      ),
      act(
        'Sandstorm',
        action({
          cost: { fear: 1 },
          target: pcs(undefined, ANY),
          steps: [
            SAND,
            them(
              grant('In the Sandstorm', 'scene', {
                abilities: [
                  offer('acts', [], {
                    name: 'With each action roll',
                    steps: [resist('agility', [SAND], [], 14)],
                  }),
                ],
              }),
            ),
          ],
        }),
      ),
    ],
  },
];
