import type { Ability } from '../abilities/ability';
import { ANY } from '../abilities/amount';
import {
  action,
  byHand,
  chance,
  clear,
  damage,
  dice,
  foe,
  friend,
  grant,
  mod,
  offer,
  per,
  remind,
  them,
} from '../abilities/write';
import type { Trait } from '../character/traits';
import { able, knack, passive, story, VULNERABLE } from './classes/shared';
import { feature, type Heritages } from './entry';

const STRESS = { stress: 1 };
const LUCK = {
  cost: { hope: 3 },
  limit: { per: 'session', slot: 0 },
  modifiers: [mod('reroll-both')],
} satisfies Partial<Ability>;
const AMPHIBIOUS = story('Amphibious', 'Water is as good as air to you.');

const secondTry = (name: string, trait: Trait) =>
  able(name, offer('rolled', [trait], { cost: { hope: 2 }, modifiers: [mod('reroll-hope')] }));

export const ANCESTRIES: Heritages = {
  Aetheris: [
    feature('Hallowed Aura', {
      reminder: 'For a Close ally.',
      abilities: [
        offer('ally-rolled', ['with-fear'], {
          limit: { per: 'long-rest' },
          modifiers: [mod('fear-to-hope')],
        }),
      ],
    }),
    feature('Celestial Wings', {
      reminder: 'You fly. The Hope stands in for armor only when you are aloft.',

      abilities: [
        offer('taking', ['no-armor-marked'], {
          cost: { hope: 1 },
          limit: { per: 'scene' },
          modifiers: [mod('less-severe')],
        }),
      ],
    }),
  ],
  Clank: [passive('Purposeful Design', mod('experience')), passive('Efficient', mod('long-move'))],
  Drakona: [
    able('Scales', offer('taking', ['severe'], { cost: STRESS, modifiers: [mod('less-severe')] })),
    able(
      'Elemental Breath',
      action({
        target: foe('very-close', ANY),
        roll: { trait: 'instinct' },
        steps: [damage(dice('d8', 'proficiency'), 'magic')],
      }),
    ),
  ],
  Dwarf: [
    able(
      'Thick Skin',
      offer('taking', ['minor'], { cost: { stress: 2 }, modifiers: [mod('less-severe')] }),
    ),
    able(
      'Increased Fortitude',
      offer('taking', ['physical'], { cost: { hope: 3 }, modifiers: [mod('halve')] }),
    ),
  ],
  Earthkin: [
    passive('Earthkin', mod('thresholds'), mod('armor')),
    story('Immovable', 'On the ground, nobody lifts or shifts you unless you let them.'),
  ],
  Elf: [
    able(
      'Quick Reactions',
      offer('roll', ['reaction'], { cost: STRESS, modifiers: [mod('advantage')] }),
    ),
    passive('Celestial Trance', mod('extra-move')),
  ],
  Emberkin: [
    story('Fireproof', 'No flame harms you.'),
    able(
      'Ignition',
      action({
        cost: STRESS,
        steps: [
          grant('Ignition', 'scene', {
            reminder: 'Your weapon sheds bright light.',
            passives: [mod('damage', dice('1d6'), { on: ['primary'] })],
          }),
        ],
      }),
    ),
  ],
  Faerie: [
    feature('Luckbender', {
      reminder: 'It reaches a willing ally in Close range.',
      abilities: [offer('rolled', ['action'], LUCK), offer('ally-rolled', ['action'], LUCK)],
    }),
    feature('Wings', {
      reminder: 'You fly. The dodge is for when you are aloft.',
      abilities: [offer('attacked', [], { cost: STRESS, modifiers: [mod('evasion', 2)] })],
    }),
  ],
  Faun: [
    story('Caprine Leap', 'Any jump in Close range is ordinary movement for you.'),
    feature('Kick', {
      reminder: 'You and the target part to Very Close range.',
      abilities: [
        offer('damage', ['melee'], { cost: STRESS, modifiers: [mod('damage', dice('2d6'))] }),
      ],
    }),
  ],
  Firbolg: [
    feature('Charge', {
      reminder: 'For when an Agility success has brought you in from Far or beyond.',
      abilities: [
        action({
          cost: STRESS,
          target: foe('melee', ANY),
          steps: [damage(dice('1d12'), 'physical')],
        }),
      ],
    }),
    feature('Unshakable', {
      reminder: 'Use it each time you mark a Stress.',
      abilities: [action({ steps: [chance(dice('d6'), 6, [clear('stress')])] })],
    }),
  ],
  Fungril: [
    able(
      'Fungril Network',
      action({
        roll: { trait: 'instinct', difficulty: 12 },
        steps: [remind('Talk with other fungril, however far away.')],
      }),
    ),
    able(
      'Death Connection',
      action({ cost: STRESS, steps: [remind('Draw one memory from the newly dead.')] }),
    ),
  ],
  Galapa: [
    passive('Shell', mod('thresholds', per('proficiency'))),
    able(
      'Retract',
      action({
        cost: STRESS,
        steps: [
          grant('Retract', 'ended', {
            reminder: 'You stay put.',
            passives: [
              mod('resist', 1, { on: ['physical'] }),
              mod('disadvantage', 1, { on: ['action'] }),
            ],
          }),
        ],
      }),
    ),
  ],
  Giant: [
    passive('Endurance', mod('hp')),
    story('Reach', 'Melee, for you, extends to Very Close.'),
  ],
  Gnome: [
    secondTry('Gnome', 'finesse'),
    able(
      'Flicker Step',
      action({
        limit: { per: 'scene' },
        steps: [remind('You blink to a spot in sight, in Far range.')],
      }),
    ),
  ],
  Goblin: [
    passive('Surefooted', mod('ignore-disadvantage', 1, { on: ['agility'] })),
    able(
      'Danger Sense',
      action({
        cost: STRESS,
        limit: { per: 'rest' },
        steps: [byHand('An attack on you, or on a Very Close ally, is rolled again.')],
      }),
    ),
  ],
  Halfling: [
    passive('Luckbringer', mod('session-hope')),
    able('Internal Compass', offer('rolled', ['hope-die-1'], { modifiers: [mod('reroll-hope')] })),
  ],
  Human: [
    passive('High Stamina', mod('stress')),
    able(
      'Adaptability',
      offer('rolled', ['failed', 'experience'], { cost: STRESS, modifiers: [mod('reroll-both')] }),
    ),
  ],
  Infernis: [
    able(
      'Fearless',
      offer('rolled', ['with-fear'], { cost: { stress: 2 }, modifiers: [mod('fear-to-hope')] }),
    ),
    knack('Dread Visage', 'you frighten a hostile creature'),
  ],
  Katari: [
    secondTry('Feline Instincts', 'agility'),
    able(
      'Retracting Claws',
      action({ target: foe('melee'), roll: { trait: 'agility' }, steps: [them(VULNERABLE)] }),
    ),
  ],
  Orc: [
    feature('Sturdy', { byHand: 'On your last HP, foes attack you with disadvantage.' }),
    able(
      'Tusks',
      offer('damage', ['melee'], { cost: { hope: 1 }, modifiers: [mod('damage', dice('1d6'))] }),
    ),
  ],
  Ribbet: [
    AMPHIBIOUS,
    feature('Long Tongue', {
      reminder: 'It grabs things in Close range for free.',
      abilities: [
        action({
          cost: STRESS,
          target: foe('close'),
          roll: { trait: 'finesse' },
          steps: [damage(dice('d12', 'proficiency'), 'physical')],
        }),
      ],
    }),
  ],
  Simiah: [
    knack('Natural Climber', 'you climb or balance', 'agility'),
    passive('Nimble', mod('evasion')),
  ],
  Skykin: [
    feature('Gale Force', {
      reminder: 'You fall as slowly as you like.',
      abilities: [
        action({
          cost: STRESS,
          steps: [remind('A gust takes you, or a Very Close ally, as far as Very Far.')],
        }),
      ],
    }),
    able(
      'Eye of the Storm',
      action({
        cost: { hope: 2 },
        target: friend('melee'),
        steps: [
          them(
            grant('Eye of the Storm', 'ended', {
              isSole: true,
              byHand: 'End it when the skykin takes Severe damage.',
              passives: [mod('evasion')],
            }),
          ),
        ],
      }),
    ),
  ],
  Tidekin: [
    AMPHIBIOUS,
    feature('Lifespring', {
      reminder: 'It takes a little water.',
      abilities: [
        action({
          cost: STRESS,
          limit: { per: 'rest' },
          target: friend('very-close'),
          steps: [them(clear('hp'))],
        }),
      ],
    }),
  ],
};
