import { ANY } from '../../../abilities/amount';
import {
  action,
  ally,
  anyone,
  clear,
  damage,
  gain,
  grant,
  mark,
  offer,
  them,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import { afflict, hides, theirChoice } from '../tier-1/shared';
import { act, due, groupAttack, minion, passive, react, resist, resistant, summon } from '../write';

export const minions = (): StatBlock[] => [
  {
    name: 'Apprentice Assassin',
    tier: 2,
    type: 'minion',
    about: 'A reckless student of murder, keen to be noticed.',
    difficulty: 13,
    thresholds: [],
    hp: 1,
    stress: 1,
    attack: ['Thrown Dagger', '-1', 'very-close', '4', 'physical'],
    experiences: { Intrusion: 2 },
    features: [minion(6), groupAttack(4, 'physical')],
  },
  {
    name: 'Conscript',
    tier: 2,
    type: 'minion',
    about: 'A villager who was handed a spear, and hopes to get home.',
    difficulty: 12,
    thresholds: [],
    hp: 1,
    stress: 1,
    attack: ['Spears', '+0', 'very-close', '6', 'physical'],
    features: [minion(6), groupAttack(6, 'physical')],
  },
  {
    name: 'Cult Initiate',
    tier: 2,
    type: 'minion',
    about: 'A plain-robed novice who obeys in the hope of power.',
    difficulty: 13,
    thresholds: [],
    hp: 1,
    stress: 1,
    attack: ['Ritual Dagger', '+0', 'melee', '5', 'physical'],
    features: [minion(6), groupAttack(5, 'physical')],
  },
  {
    name: 'Entombed Stonemason',
    tier: 2,
    type: 'minion',
    about: 'A laborer who sealed the tomb from within, and has not stopped working.',
    difficulty: 12,
    thresholds: [],
    hp: 1,
    stress: 1,
    attack: ['Hammer and Chisel', '-1', 'melee', '5', 'physical'],
    experiences: { Builder: 2 },
    features: [
      minion(5),
      groupAttack(5, 'physical'),
      react(
        'The Work Never Ends',
        offer('struck', ['attack', 'physical', 'defeated'], {
          cost: { fear: 1 },
          steps: [clear('hp', ANY), clear('stress', ANY)],
        }),
      ),
    ],
  },
  {
    name: 'Fungispunj Sporeling',
    tier: 2,
    type: 'minion',
    about: 'A small, timid mushroom that puffs poison when cornered.',
    difficulty: 13,
    thresholds: [],
    hp: 1,
    stress: 1,
    attack: ['Neuro Spore', '-1', 'very-close', '4', 'magic'],
    experiences: { Darkness: 3 },
    features: [
      minion(6),
      groupAttack(4, 'magic'),
      act(
        'Form Up',
        action({
          cost: { fear: 1 },
          target: ally('close', 2),
          steps: [them(mark('hp')), summon('Fungispunj Sporophore', 1, { isReplacing: true })],
        }),
        'Choose the two other Sporelings that merge with it.',
      ),
    ],
  },
  {
    name: 'Giant Recruit',
    tier: 2,
    type: 'minion',
    about: 'A young giant in someone else’s armor, earning a wage.',
    difficulty: 13,
    thresholds: [],
    hp: 1,
    stress: 2,
    attack: ['Warhammer', '+1', 'very-close', '5', 'physical'],
    features: [minion(7), groupAttack(5, 'physical')],
  },
  {
    name: 'Guahalan Spirit Beast',
    tier: 2,
    type: 'minion',
    about: 'A vivid animal spirit, glad to burn for its summoner.',
    difficulty: 13,
    thresholds: [],
    hp: 1,
    stress: 2,
    attack: ['Bite & Claw', '+1', 'melee', '5', 'magic'],
    features: [
      minion(5),
      passive('Ethereal Form', resistant('physical')),
      groupAttack(5, 'magic'),
      react(
        'Beast Bomb',
        due('dying', [], { target: anyone('melee', ANY), steps: [damage(5, 'magic')] }),
      ),
    ],
  },
  {
    name: 'Jack-O’-Lantern',
    tier: 2,
    type: 'minion',
    about: 'A floating carved gourd with a soul for a candle, laughing as it bites.',
    difficulty: 14,
    thresholds: [],
    hp: 1,
    stress: 1,
    attack: ['Chomp', '+2', 'melee', '6', 'physical'],
    features: [
      minion(4),
      groupAttack(6, 'physical'),
      react(
        'Spine-Chilling Cackle',
        offer('pc-rolled', ['with-fear'], { cost: { stress: 1 }, steps: [gain('fear')] }),
        'Only if the roller is in Very Close range.',
      ),
    ],
  },
  {
    name: 'Sprite',
    tier: 2,
    type: 'minion',
    about: 'A tiny winged archer who puts trespassers to sleep.',
    difficulty: 13,
    thresholds: [],
    hp: 1,
    stress: 1,
    attack: ['Needle-Sharp Arrows', '+0', 'close', '5', 'physical'],
    experiences: { Stealth: 2, Vengeance: 2 },
    features: [
      minion(5),
      act('Art of Invisibility', action({ cost: { fear: 1 }, steps: [hides('Invisible')] })),
      act(
        'Dream Petal Poison',
        offer('damage', ['weapon'], {
          cost: { fear: 1 },
          steps: [
            afflict('Sleepy', 'ended', {
              ends: ['damaged'],
              abilities: [
                offer('acts', [], {
                  name: 'Before an action roll',
                  steps: [
                    resist(
                      'presence',
                      [
                        theirChoice('Nodding Off', {
                          Stress: [mark('stress', 2)],
                          Sleep: [
                            grant('Asleep', 'ended', { conditions: ['Asleep'], ends: ['damaged'] }),
                          ],
                        }),
                      ],
                      [],
                      13,
                    ),
                  ],
                }),
              ],
            }),
          ],
        }),
      ),
    ],
  },
];
