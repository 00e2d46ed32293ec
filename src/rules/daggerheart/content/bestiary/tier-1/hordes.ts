import { ANY } from '../../../abilities/amount';
import {
  action,
  auto,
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
  per,
  remind,
  them,
  tokens,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import {
  act,
  ATTACK,
  horde,
  leftToGm,
  passive,
  pcs,
  react,
  resist,
  stance,
  standard,
  summon,
} from '../write';
import {
  afflict,
  ALSO_UP_CLOSE,
  flees,
  inflict,
  sustain,
  swashbuckler,
  TOKENS,
  vulnerableNearby,
} from './shared';

export const hordes = (): StatBlock[] => [
  {
    name: 'Darkweave Swarmlings',
    tier: 1,
    type: 'horde',
    about: 'Tiny shadow spiders that want to be inside your clothes. Each HP is 8 of them.',
    difficulty: 9,
    thresholds: [4, 8],
    hp: 8,
    stress: 4,
    attack: ['Nibble', '+0', 'melee', '1d8', 'physical'],
    experiences: { Climb: 2 },
    features: [
      horde('1d4'),
      react(
        `"Get 'em Off, Get 'em Off!"`,
        offer('dealt', ['attack', 'wounded'], {
          cost: { stress: 1 },
          steps: [
            afflict('Covered in Spiders', 'temporary', {
              abilities: [
                auto('roll', ['action'], {
                  steps: [
                    chance(dice('1d6'), 4, [
                      grant('Crawling', 'scene', {
                        abilities: [
                          action({
                            options: [
                              { name: 'Stress', steps: [mark('stress'), end()] },
                              { name: 'Fear', steps: [gain('fear'), end()] },
                            ],
                          }),
                        ],
                      }),
                    ]),
                  ],
                }),
              ],
            }),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Giant Mosquitoes',
    tier: 1,
    type: 'horde',
    about: 'A whining cloud of huge bloodsuckers. Each HP is 5 of them.',
    difficulty: 10,
    thresholds: [5, 9],
    hp: 6,
    stress: 3,
    attack: ['Proboscis', '-2', 'melee', '1d8+3', 'physical'],
    experiences: { Camouflage: 2 },
    features: [
      horde('1d4+1'),
      passive('Flying', stance('Flying', mod('difficulty', 2))),
      react(
        'Bloodsucker',
        offer('dealt', ['attack', 'wounded'], { cost: { stress: 1 }, steps: [them(mark('hp'))] }),
      ),
    ],
  },
  {
    name: 'Grimmling Warband',
    tier: 1,
    type: 'horde',
    about: 'Squabbling little saboteurs in kitchenware armor. Each HP is 4 of them.',
    difficulty: 12,
    thresholds: [5, 11],
    hp: 3,
    stress: 2,
    attack: ["Tailor's Shears", '+1', 'melee', '1d8+2', 'physical'],
    experiences: { Traps: 3 },
    features: [
      horde('1d4+1'),
      react(
        'Cowardly',
        action({ steps: [chance(dice('1d6'), 3, [], [flees])] }),
        'When it marks its last Stress, or a Leader on its side falls.',
      ),
    ],
  },
  {
    name: 'Pirate Raiders',
    tier: 1,
    type: 'horde',
    about: 'A boarding party that mobs and loots. Each HP is 3 of them.',
    difficulty: 12,
    thresholds: [5, 11],
    hp: 4,
    stress: 3,
    attack: ['Cutlass', '+1', 'melee', '1d8+2', 'physical'],
    experiences: { Sailor: 3 },
    features: [horde('1d4+1'), swashbuckler()],
  },
  {
    name: 'Rabble Mawb',
    tier: 1,
    type: 'horde',
    about: 'Rolling clumps of hair and teeth that only want to chew. Each HP is 3 of them.',
    difficulty: 8,
    thresholds: [4, 8],
    hp: 4,
    stress: 2,
    attack: ['Chomp', '-2', 'melee', '1d6+3', 'physical'],
    experiences: { Underground: 2 },
    features: [
      horde('1d4+1'),
      react(
        'Come Back Worse',
        TOKENS,
        mod('bonus', per('tokens')),
        mod('damage', per('tokens')),
        offer('dying', [], {
          cost: { fear: 1 },
          steps: [clear('hp', ANY), clear('stress', ANY), tokens(1)],
        }),
      ),
    ],
  },
  {
    name: 'Redcap Biters',
    tier: 1,
    type: 'horde',
    about: 'Giggling little fey who drag big folk down by the ankles. Each HP is 3 of them.',
    difficulty: 10,
    thresholds: [6, 11],
    hp: 5,
    stress: 3,
    attack: ['Gnash', '-1', 'melee', '1d8+4', 'physical'],
    experiences: { 'Nooks and Crannies': 3 },
    features: [
      horde('1d4+2'),
      passive(
        'Ankle Weights',
        action({ target: pcs('melee'), steps: [them(mark('stress'))] }),
        'When someone leaves their Melee range.',
      ),
    ],
  },
  {
    name: 'Swarm of Rats',
    tier: 1,
    type: 'horde',
    about: 'A hungry carpet of common rats. Each HP is 10 of them.',
    difficulty: 10,
    thresholds: [6, 10],
    hp: 6,
    stress: 2,
    attack: ['Claws', '-3', 'melee', '1d8+2', 'physical'],
    features: [
      horde('1d4+1'),
      passive(
        'In Your Face',
        'Anyone in its Melee range has disadvantage to attack anything else.',
      ),
    ],
  },
  {
    name: 'Tangle Bramble Swarm',
    tier: 1,
    type: 'horde',
    about: 'Rolling thornbushes that snare and drink. Each HP is 3 of them.',
    difficulty: 12,
    thresholds: [6, 11],
    hp: 6,
    stress: 3,
    attack: ['Thorns', '+0', 'melee', '1d6+3', 'physical'],
    experiences: { Camouflage: 2 },
    features: [
      horde('1d4+2'),
      act(
        'Crush',
        action({
          cost: { stress: 1 },
          target: pcs(),
          steps: [damage(dice('2d6+8'), 'physical', true)],
        }),
        'Only a target with 3 bramble tokens or more.',
      ),
      leftToGm(
        react(
          'Encumber',
          auto('damage', ['attack'], {
            steps: [
              sustain('Entangling', 'major'),
              inflict('Brambles', 'Restrained', 'scene', {
                tokens: { amount: 1 },
                stacks: true,
                partOf: 'Entangling',
                passives: [TOKENS],
                abilities: [
                  action({
                    name: 'Break free',
                    roll: { trait: 'finesse', difficulty: 12 },
                    modifiers: [mod('bonus', per('tokens', -1))],
                    steps: [end('Smothered in Brambles'), end()],
                  }),
                ],
              }),
            ],
          }),
          action({
            name: 'Third token',
            target: pcs(),
            steps: [
              inflict('Smothered in Brambles', 'Vulnerable', 'scene', { partOf: 'Entangling' }),
            ],
          }),
          action({ name: 'Shed a token', steps: [summon('Tangle Bramble')] }),
        ),
        'Use Third token on whoever has 3. When someone breaks free, use Shed a token for each that they had.',
      ),
    ],
  },
  {
    name: 'Will-O’-The-Wisps',
    tier: 1,
    type: 'horde',
    about: 'Drifting colored lights that lead people off the path. Each HP is 8 of them.',
    difficulty: 9,
    thresholds: [5, 9],
    hp: 4,
    stress: 2,
    attack: ['Flash', '-3', 'close', '1d4+2', 'magic'],
    experiences: { Darkness: 3 },
    features: [
      horde('1d4-1'),
      passive('Kaleidoscopic', vulnerableNearby('Kaleidoscopic')),
      act(
        'Fascinating',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [
            resist(
              'instinct',
              [mark('stress'), remind('The lights draw them as much as Close range nearer.')],
              [],
              13,
            ),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Zombie Pack',
    tier: 1,
    type: 'horde',
    about: 'The hungry dead, shuffling in a crowd. Each HP is 2 of them.',
    difficulty: 8,
    thresholds: [6, 12],
    hp: 6,
    stress: 3,
    attack: ['Bite', '-1', 'melee', '1d10+2', 'physical'],
    features: [
      horde('1d4+2'),
      react(
        'Overwhelm',
        offer('struck', ['attack', 'melee', 'wounded'], {
          cost: { stress: 1 },
          target: pcs('melee'),
          roll: ATTACK,
          steps: [standard],
        }),
        ALSO_UP_CLOSE,
      ),
    ],
  },
];
