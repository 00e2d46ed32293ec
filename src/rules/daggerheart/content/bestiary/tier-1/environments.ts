import { ANY, type Amount } from '../../../abilities/amount';
import {
  action,
  allies,
  ally,
  auto,
  byHand,
  chance,
  clear,
  damage,
  dice,
  end,
  gain,
  grant,
  lose,
  mark,
  mod,
  offer,
  party,
  per,
  remind,
  them,
  tokens,
  when,
} from '../../../abilities/write';
import type { Setting } from '../stat-block';
import {
  act,
  breakFree,
  countdown,
  due,
  leftToGm,
  ONCE_A_SCENE,
  passive,
  pcs,
  react,
  resist,
  spotlight,
  summon,
  tickDown,
} from '../write';
import {
  advances,
  ADVANTAGE,
  advantageHere,
  afflict,
  afterRoll,
  inflict,
  onArrival,
  PROGRESS,
  summonOneOf,
  task,
  whileHere,
} from './shared';

const relativeStrength = () =>
  passive('Relative Strength', 'Its Difficulty is that of the hardest adversary.');

const UNDERTOW = resist(
  'agility',
  [
    damage(dice('1d6+1'), 'physical'),
    inflict('Swept Away', 'Vulnerable', 'scene', {
      reminder: 'You are carried Close range downstream. It ends when you leave the river.',
    }),
  ],
  [mark('stress')],
);

const fallFrom = (name: string, amount: Amount) => ({ name, steps: [damage(amount, 'physical')] });

const IN_MIASMA = them(
  grant('In the Miasma', 'scene', {
    reminder: 'It ends when you leave the fog.',
    abilities: [auto('rolled', ['with-fear'], { steps: [mark('stress')] })],
  }),
);

const HARD_TO_KILL = grant('Hard to Kill', 'scene', {
  abilities: [auto('taking', ['defeated'], { steps: [chance(dice('1d6'), 5, [clear('hp')])] })],
});

export const settings1 = (): Setting[] => [
  {
    name: 'Abandoned Grove',
    tier: 1,
    type: 'exploration',
    difficulty: 11,
    about: 'A druids’ clearing gone wild, which remembers an old battle.',
    adversaries: [
      'Bear',
      'Dire Wolf',
      'Glass Snake',
      'Minor Treant',
      'Sylvan Soldier',
      'Young Dryad',
    ],
    features: [
      passive(
        'Overgrown Battlefield',
        afterRoll(
          ['instinct', 'failed'],
          them(mark('stress')),
          them(
            grant('A Lead', 'scene', {
              reminder: 'For your next roll to investigate the grove.',
              abilities: [
                offer('roll', ['action'], { modifiers: [mod('advantage')], steps: [end()] }),
              ],
            }),
          ),
        ),
        'An Instinct Roll finds three clues with Hope, two with Fear, or one for a Stress on a failure: broken arms and torn earth; a mossy log that is a dead treant; trees warped by magic. A fitting background earns one more, and an honest answer.',
      ),
      act(
        'Barbed Vines',
        action({
          target: pcs(undefined, ANY),
          steps: [
            resist('agility', [
              damage(dice('1d8+3'), 'physical'),
              inflict('Barbed Vines', 'Restrained', 'scene', {
                reminder: '6 damage to the vines frees you too.',
                abilities: breakFree(['finesse', 'strength'], 11),
              }),
            ]),
          ],
        }),
        'Everyone in Very Close range of one point.',
      ),
      act(
        'You Are Not Welcome Here',
        action({
          steps: [
            summon('Young Dryad'),
            summon('Sylvan Soldier', 2),
            summon('Minor Treant', per('pcs')),
          ],
        }),
      ),
      act(
        'Defiler',
        action({
          cost: { fear: 1 },
          steps: [summon('Minor Chaos Elemental', 1, { isSpotlit: true })],
        }),
        'It appears in Far range of a character.',
      ),
    ],
  },
  {
    name: 'Abandoned Mine',
    tier: 1,
    type: 'traversal',
    difficulty: 11,
    about: 'Dead miners’ tunnels that mislead, rumble and fall in.',
    adversaries: [
      'Darkweave Crawler',
      'Darkweave Spinner',
      'Darkweave Swarmlings',
      'Poltergeist',
      'Will-O’-The-Wisps',
    ],
    features: [
      passive(
        'Pitch Black',
        action({
          target: pcs(undefined, ANY),
          steps: [
            them(
              grant('In the Dark', 'scene', {
                reminder: 'A steady light ends it.',
                passives: [mod('disadvantage')],
              }),
            ),
          ],
        }),
        'For anyone with no reliable light.',
      ),
      passive(
        'Labyrinth',
        onArrival(task(4)),
        advances('It was to find the way', PROGRESS),
        'The countdown is the way through. Each roll with Hope turns up something: a rich vein, old tools and an adamantine cart, echoes of the miners’ end, their bodies, or darkweave silk.',
      ),
      act(
        "Into the Spider's Web",
        action({ cost: { fear: 1 }, steps: [summon('Darkweave Queen', 1, { isSpotlit: true })] }),
        'She drops into Close range of a character.',
      ),
      react(
        'Impending Collapse',
        due('pc-rolled', ['with-fear'], {
          limit: ONCE_A_SCENE,
          steps: [countdown(2, { on: ['with-fear'] })],
        }),
        due('fired', [], {
          name: 'The roof falls',
          target: pcs(undefined, ANY),
          steps: [
            resist('agility', [
              damage(dice('1d8+3'), 'physical'),
              inflict('Buried', 'Restrained', 'temporary'),
            ]),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Ambushed',
    tier: 1,
    type: 'event',
    difficulty: null,
    about: 'Enemies lie in wait to surround and scatter the party.',
    adversaries: [],
    features: [
      relativeStrength(),
      act('Surprise!', action({ steps: [gain('fear', 2), spotlight(1)] })),
    ],
  },
  {
    name: 'Ambushers',
    tier: 1,
    type: 'event',
    difficulty: null,
    about: 'The party springs a trap on foes who only want to regroup.',
    adversaries: [],
    features: [
      relativeStrength(),
      react(
        'Where Did They Come From?',
        action({
          steps: [
            lose('fear', 2),
            party(grant('Ambushing', 'scene', { passives: [ADVANTAGE], ends: ['attack'] })),
          ],
        }),
        due('pc-rolled', ['attack'], {
          name: 'The surprise is spent',
          limit: ONCE_A_SCENE,
          steps: [party(end('Ambushing'))],
        }),
        'When a character springs the ambush. Only the party’s first attack has advantage.',
      ),
    ],
  },
  {
    name: 'Alchemist’s Abandoned Workshop',
    tier: 1,
    type: 'exploration',
    difficulty: 11,
    about: 'A storm-powered laboratory, left halfway to conquering death.',
    adversaries: ['Construct', 'Minor Fire Elemental', 'Patchwork Zombie Hulk', 'Swarm of Rats'],
    features: [
      passive(
        'Cabinet of Curiosities',
        'Once a scene, an Instinct Roll can find something useful among the jars and knives.',
      ),
      passive(
        'Strange Machinery',
        afterRoll(['knowledge', 'failed'], damage(dice('1d8+4'), 'magic', true)),
        'A Knowledge Roll gets a machine running, or breaks it painfully.',
      ),
      act(
        "It's Alive!",
        action({ steps: [countdown(6, { kind: 'consequence' })] }),
        due('fired', [], {
          name: 'Lightning strikes',
          target: pcs(undefined, ANY),
          steps: [resist('agility', [damage(dice('1d10'), 'magic')]), summon('Failed Experiment')],
        }),
        action({
          name: 'Near the Experiment',
          target: pcs(undefined, ANY),
          steps: [them(gain('fear'))],
        }),
        'The blast reaches Close range of the machines. Then choose everyone in Very Close range of the Experiment.',
      ),
    ],
  },
  {
    name: 'Bustling Marketplace',
    tier: 1,
    type: 'social',
    difficulty: 10,
    about: 'Crowded stalls, where everything is for sale and some of it is yours.',
    adversaries: ['Bladed Guard', 'Head Guard', 'Masked Thief', 'Merchant'],
    features: [
      passive(
        'Tip the Scales',
        whileHere('Tip the Scales', {
          abilities: [
            offer('roll', ['presence'], { modifiers: [mod('advantage')], steps: [lose('gold')] }),
          ],
        }),
      ),
      act('Unexpected Find', 'A stall has just what someone wants or needs.'),
      act(
        'Sticky Fingers',
        action({
          target: pcs(),
          steps: [
            remind(
              'Unless they notice with an Instinct Roll, a thief takes an item of your choice to Close range.',
            ),
          ],
        }),
        action({
          name: 'Give chase',
          steps: [
            countdown(6, { kind: 'progress' }),
            byHand('Start a consequence countdown of 4, for the thief’s escape.'),
          ],
        }),
      ),
      react('Crowd Closes In', 'Whoever strays from the party is cut off by the crowd.'),
    ],
  },
  {
    name: 'Corrupted Swamp',
    tier: 1,
    type: 'traversal',
    difficulty: 11,
    about: 'Foul water and rot, which sicken whoever lingers.',
    adversaries: [
      'Skeleton Warrior',
      'Shambling Zombie',
      'Spectral Guardian',
      'Giant Rat',
      'Green Ooze',
      'Tangle Bramble',
    ],
    features: [
      passive(
        'Swamp Sickness',
        action({
          target: pcs(undefined, ANY),
          steps: [
            resist('strength', [
              grant('Sickened Die', 'ended', {
                tokens: { amount: 1 },
                stacks: true,
                reminder: 'You can lower it in place of clearing an HP.',
                passives: [
                  mod('holds-tokens', 4),
                  mod('bonus', per('tokens', -1, -4), { on: ['action'] }),
                ],
                abilities: [
                  action({
                    name: 'Lower it',
                    steps: [when(['last-token'], [end()], [tokens(-1)])],
                  }),
                ],
              }),
            ]),
          ],
        }),
        'For everyone, after each long rest. The die stops at 4.',
      ),
      passive(
        'Soggy and Slogging It',
        whileHere('Slogging', {
          reminder:
            'You move only Very Close range as part of an action. To go farther, take one of these.',
          abilities: [
            offer('roll', ['action'], { name: 'Wade on', modifiers: [mod('disadvantage')] }),
            offer('roll', ['action'], { name: 'Force a way', cost: { stress: 1 } }),
          ],
        }),
      ),
      act(
        'Rotbloom',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [
            resist(
              ['strength', 'instinct'],
              [damage(dice('1d6+3'), 'magic'), inflict('Rotbloom', 'Vulnerable', 'scene')],
            ),
          ],
        }),
      ),
      act(
        'Dancing Lights',
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [
            remind(
              'Lights lure them away. Unless another spends a downtime move and succeeds on a roll to find them, they have no downtime moves this rest.',
            ),
          ],
        }),
        'As a rest begins.',
      ),
    ],
  },
  {
    name: 'Cliffside Ascent',
    tier: 1,
    type: 'traversal',
    difficulty: 12,
    about: 'A sheer rock face, with something worth having at the top.',
    adversaries: ['Construct', 'Deeproot Defender', 'Giant Scorpion', 'Glass Snake'],
    features: [
      passive(
        'The Climb',
        onArrival(task(12)),
        advances('It was to climb', PROGRESS),
        due('pc-rolled', ['action', 'failed', 'with-fear'], {
          name: 'Slip back',
          steps: [tickDown(-1)],
        }),
        action({
          name: 'Hit the ground',
          target: pcs(),
          steps: [tickDown(-2)],
          options: [
            fallFrom('Countdown 8 to 12', dice('1d12')),
            fallFrom('Countdown 4 to 7', dice('2d12')),
            fallFrom('Countdown 3 or less', dice('3d12')),
          ],
        }),
        'Only a roll to climb can slip back. At 0 they reach the top.',
      ),
      passive(
        'Pitons Left Behind',
        afterRoll(['failed', 'with-fear'], them(mark('stress'))),
        'A climber on the pitons can take this in place of Slip back.',
      ),
      act(
        'Fall',
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [
            remind(
              'Their hold gives way. Unless the next action saves them, use Hit the ground, under The Climb.',
            ),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Cursed Graveyard',
    tier: 1,
    type: 'exploration',
    difficulty: 11,
    about: 'Fog, leaning stones and mossy crypts, whose tenants will not lie still.',
    adversaries: [
      'Deeproot Defender',
      'Phantom',
      'Skeleton Warrior',
      'Zombie Pack',
      'Patchwork Zombie Hulk',
    ],
    features: [
      passive(
        'Room for One More',
        action({
          target: pcs(),
          steps: [
            afflict('Specter', 'ended', {
              ends: ['hp-cleared'],
              reminder:
                'You can speak but not touch. Stay in Close range of your body, or pass on.',
            }),
          ],
        }),
        'In place of a death move, for whoever marks their last HP here.',
      ),
      passive(
        'Hallowed Ground',
        action({
          target: pcs(undefined, ANY),
          steps: [
            them(
              grant('In the Chapel', 'scene', {
                reminder: 'Against spirits and the undead, while you are inside.',
                abilities: [offer('roll', ['action'], { modifiers: [mod('advantage')] })],
              }),
            ),
          ],
        }),
        'An Instinct Roll shows that the chapel is still holy.',
      ),
      act(
        'Misty Miasma',
        action({ cost: { fear: 1 }, target: pcs('far', ANY), steps: [IN_MIASMA] }),
        action({ name: 'Walk into the fog', target: pcs(undefined, ANY), steps: [IN_MIASMA] }),
      ),
      act(
        'The Dead Arise',
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [
            resist(
              ['agility', 'presence'],
              [mark('stress'), inflict('Grasped by the Dead', 'Restrained', 'temporary')],
            ),
          ],
        }),
      ),
      react(
        "The Dead Don't Die Easy",
        onArrival(allies(HARD_TO_KILL)),
        action({
          name: 'For a newcomer',
          target: ally(undefined, ANY),
          steps: [them(HARD_TO_KILL)],
        }),
      ),
    ],
  },
  {
    name: 'Grand Feast',
    tier: 1,
    type: 'social',
    difficulty: 11,
    about: 'The whole community at table, with too much of everything.',
    adversaries: [
      'Apprentice Assassin',
      'Bladed Guard',
      'Merchant',
      'Petty Noble',
      'Sellsword',
      'Spy',
    ],
    features: [
      passive(
        'Loose Lips & Fast Friends',
        advantageHere('Fast Friends', ['presence'], 'For mingling with the revellers.'),
      ),
      act(
        "The Evening's Entertainment",
        action({
          target: pcs(undefined, ANY),
          steps: [
            afflict('Honored Guest', 'scene', {
              reminder: 'You can give this up for a gift from the host.',
            }),
          ],
        }),
        'For each who succeeds on a roll to perform, compete or amuse.',
      ),
      act(
        `"There's Always That One…"`,
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [
            afflict('Trapped', 'scene', {
              reminder: 'A bore has you. Your only action is a roll to get away.',
              abilities: [
                auto('rolled', ['action', 'failed'], { steps: [mark('stress')] }),
                auto('rolled', ['action', 'success'], { steps: [end()] }),
              ],
            }),
          ],
        }),
      ),
      react(
        'Last Call',
        action({
          target: pcs(undefined, ANY),
          steps: [them(clear('stress', ANY)), them(gain('hope'))],
        }),
        action({
          name: 'Honored Guests',
          target: pcs(undefined, ANY),
          steps: [them(clear('hp', ANY)), them(gain('hope')), them(end('Honored Guest'))],
        }),
        action({
          name: 'Those who overindulged',
          target: pcs(undefined, ANY),
          steps: [
            resist('strength', [
              afflict('Hungover', 'rest', { passives: [mod('bonus', -1, { on: ['action'] })] }),
            ]),
          ],
        }),
        'As the feast ends, for all who joined in.',
      ),
    ],
  },
  {
    name: 'Hold the Line',
    tier: 1,
    type: 'event',
    difficulty: 11,
    about: 'Wave after wave comes for an ally who needs just a little longer.',
    adversaries: [
      'Bladed Guard',
      'Jagged Knife Lackey',
      'Pirate Raiders',
      'Skeleton Dredge',
      'Rotted Zombie',
    ],
    features: [
      passive(
        'Bodyguards',
        onArrival(countdown(per('pcs'), { isPaused: true })),
        action({ name: 'A wave falls', steps: [tickDown()] }),
        'At 0, the party’s Charge finishes the task.',
      ),
      passive(
        '"I Must Not Fail!"',
        onArrival(countdown(per('pcs'), { isPaused: true })),
        action({ name: 'The Charge is attacked', steps: [tickDown()] }),
        'Attacks on the Charge always hit. At 0, the Charge flees, falls or dies.',
      ),
      leftToGm(passive('Swarming Multitudes'), 'Set every adversary to Relentless (2).'),
      react(
        'Waves upon Waves',
        action({
          options: summonOneOf(
            ['Jagged Knife Lackey', 'Sellsword', 'Skeleton Dredge', 'Rotted Zombie'],
            per('pcs', 2),
          ),
        }),
        'When no adversary is left. Any tier 1 Minions, at Far range of the Charge.',
      ),
    ],
  },
  {
    name: 'Local Festival',
    tier: 1,
    type: 'social',
    difficulty: 11,
    about: 'A week of games and gossip that draws in the whole district.',
    adversaries: [
      'Bladed Guard',
      'Head Guard',
      'Merchant',
      'Petty Noble',
      'Jagged Knife Bandit',
      'Jagged Knife Lackey',
    ],
    features: [
      passive(
        'Remember, Remember',
        offer('pc-rolled', ['knowledge', 'failed'], { steps: [gain('fear')] }),
        'A Knowledge Roll lets a player say what trade it honors, why it was missed last year, or how it differs from a neighbor’s: two on a critical. On a failure, you choose what they have wrong.',
      ),
      passive(
        'Political Machinations',
        afterRoll(['presence', 'failed'], them(mark('stress'))),
        'A Presence Roll wins a local notable’s work, news or introductions.',
      ),
      act(
        '"Let the Games Begin!"',
        action({
          steps: [
            countdown(5, { kind: 'progress' }),
            byHand('Start a consequence countdown of 5, for their rivals.'),
          ],
        }),
        'The first to finish wins the contest.',
      ),
      act(
        'Legendary Local',
        action({
          target: pcs(undefined, ANY),
          options: [
            {
              name: 'Respect',
              steps: [byHand('They get a blessing or a trinket, and 1d4 Hope to share out.')],
            },
            { name: 'Insult', steps: [damage(dice('1d6+2'), 'magic'), gain('fear')] },
          ],
        }),
        'A figure out of local folklore arrives.',
      ),
    ],
  },
  {
    name: 'Local Tavern',
    tier: 1,
    type: 'social',
    difficulty: 10,
    about: 'Where the town drinks, talks, and finds people for odd jobs.',
    adversaries: [
      'Bladed Guard',
      'Head Guard',
      'Harrier',
      'Sellsword',
      'Spellblade',
      'Weaponmaster',
      'Merchant',
    ],
    features: [
      passive(
        "What's the Talk of the Town?",
        afterRoll(['presence', 'failed'], them(mark('stress'))),
        'A Presence Roll earns two of these, three on a critical, or one on a failure: a rumor that touches someone’s past, a job, useful folklore, or word of local trouble.',
      ),
      passive(
        'Sing For Your Supper',
        afterRoll(
          ['presence'],
          when(
            ['success'],
            [
              when(
                ['critical'],
                [them(gain('gold', dice('2d4')))],
                [them(gain('gold', dice('1d4')))],
              ),
            ],
            [them(mark('stress'))],
          ),
        ),
        'Each character can perform once.',
      ),
      act('Mysterious Stranger', 'Someone in a dark corner is hiding who they are.'),
      act('Someone Comes to Town', 'A notable arrives, with a job or a tie to someone’s past.'),
      act(
        'Bar Fight!',
        action({
          cost: { fear: 1 },
          steps: [
            remind('A brawl breaks out. Crossing the room takes an Agility or Presence Roll.'),
          ],
        }),
        action({
          name: 'Failed to cross',
          target: pcs(),
          steps: [damage(dice('1d6+2'), 'physical')],
        }),
        'A character can start it too, with a roll to provoke the room.',
      ),
    ],
  },
  {
    name: 'Outpost Town',
    tier: 1,
    type: 'social',
    difficulty: 12,
    about: 'The last town before the ruins, living off hopeful adventurers.',
    adversaries: [
      'Jagged Knife Hexer',
      'Jagged Knife Kneebreaker',
      'Jagged Knife Lackey',
      'Jagged Knife Lieutenant',
      'Jagged Knife Shadow',
      'Jagged Knife Sniper',
      'Masked Thief',
      'Merchant',
    ],
    features: [
      passive(
        'Rumors Abound',
        afterRoll(['presence', 'failed'], them(mark('stress'))),
        'A Presence Roll for news. Critical: two big events and an honest answer. With Hope: two, one touching their past. With Fear: alarming word of their past. Failure: one rumor, for a Stress.',
      ),
      passive(
        'Society of the Broken Compass',
        'An adventurers’ club meets here, to boast, drink and plot.',
      ),
      passive('Rival Party', 'Other adventurers are after the same prize.'),
      act(
        "It'd Be a Shame If Something Happened to Your Store",
        'The party sees a crime boss’s people lean on a shopkeeper.',
      ),
      react(
        'Wrong Place, Wrong Time',
        action({
          cost: { fear: 1 },
          steps: [
            summon('Jagged Knife Kneebreaker'),
            summon('Jagged Knife Lackey', per('pcs')),
            summon('Jagged Knife Lieutenant'),
          ],
        }),
        action({
          name: 'For a large party',
          options: summonOneOf(['Jagged Knife Hexer', 'Jagged Knife Sniper'], 1),
        }),
        'At night or in an alley, robbers step out at Close range.',
      ),
    ],
  },
  {
    name: 'Raiding Party',
    tier: 1,
    type: 'event',
    difficulty: 11,
    about: 'Pirates storm ashore to burn the place and strip it bare.',
    adversaries: ['Pirate Captain', 'Pirate Raiders', 'Pirate Tough'],
    features: [
      passive(
        'Rally the Locals',
        onArrival(countdown(5, { isPaused: true })),
        advances('It stemmed the raid'),
        due('fired', [], {
          name: 'The locals rise',
          steps: [
            party(
              grant('Morale Die', 'ended', {
                abilities: [
                  offer('roll', [], { modifiers: [mod('bonus', dice('1d6'))], steps: [end()] }),
                  offer('damage', [], { modifiers: [mod('damage', dice('1d6'))], steps: [end()] }),
                ],
              }),
            ),
          ],
        }),
      ),
      passive(
        'Parley',
        'A Knowledge Roll recalls enough pirate law to halt the fight, for terms with the Captain by a Presence Roll.',
      ),
      leftToGm(
        act(
          '"Fire the Cannons!"',
          action({
            spend: { of: 'fear', max: 3 },
            target: pcs(undefined, ANY),
            steps: [resist('agility', [damage(dice('1d8+3'), 'physical')], [mark('stress')])],
          }),
          'Each Fear is one point, anywhere, that catches everyone in Close range.',
        ),
        'One who passes may take half the damage in place of the Stress.',
      ),
      react(
        'Take Captives',
        action({ steps: [chance(dice('1d6'), 5, [countdown(4, { kind: 'consequence' })])] }),
        due('fired', [], {
          name: 'They sail',
          steps: [remind('The pirates sail off with their hostages.')],
        }),
        'When as many pirates have fallen as there are characters. If the countdown starts, they grab locals and make for the ship.',
      ),
    ],
  },
  {
    name: 'Raging River',
    tier: 1,
    type: 'traversal',
    difficulty: 10,
    about: 'Deep, fast water with no bridge, ready to carry someone off.',
    adversaries: [
      'Bear',
      'Glass Snake',
      'Jagged Knife Hexer',
      'Jagged Knife Kneebreaker',
      'Jagged Knife Lackey',
      'Jagged Knife Lieutenant',
      'Jagged Knife Shadow',
      'Jagged Knife Sniper',
    ],
    features: [
      passive(
        'Dangerous Crossing',
        onArrival(task(4)),
        advances('It was to cross', PROGRESS),
        due('pc-rolled', ['action', 'failed', 'with-fear'], {
          name: 'Caught by the current',
          target: pcs(),
          steps: [UNDERTOW],
        }),
      ),
      act('Undertow', action({ cost: { fear: 1 }, target: pcs(), steps: [UNDERTOW] })),
      act(
        'Patient Hunter',
        action({ cost: { fear: 1 }, steps: [summon('Glass Snake', 1, { isSpotlit: true })] }),
        'It rises in Close range of a character, and uses Spinning Serpent.',
      ),
    ],
  },
];
