import { ANY } from '../../abilities/amount';
import {
  action,
  ally,
  auto,
  byHand,
  condition,
  damage,
  dice,
  end,
  foe,
  friend,
  grant,
  halfDamage,
  mod,
  offer,
  per,
  reaction,
  remind,
  setTokens,
  spellcast,
  them,
  tokens,
  vault,
  when,
} from '../../abilities/write';
import { card, spell, type BuiltInCard } from '../entry';

/** For a grant that ends with its last token. */
export const USE_A_TOKEN = when(['last-token'], [end()], [tokens(-1)]);

/** For a grant that lasts as many actions as it has tokens. */
export const TOKEN_PER_ACTION = auto('rolled', ['action'], { steps: [USE_A_TOKEN] });

const WARD = offer('taking', [], { cost: { hope: 1 }, modifiers: [mod('reduce', dice('d8'))] });
const WARD_FAILS = 'If its die shows 8, do not use the ward again until after a rest.';

const ON_FIRE = grant('On Fire', 'temporary', {
  conditions: ['On Fire'],
  abilities: [offer('acts', [], { steps: [damage(dice('2d6'), 'magic')] })],
});

const LIGHTNING = reaction(null, [damage(dice('2d8+4'), 'magic')]);

export const arcana = (): BuiltInCard[] => [
  spell('Rune Ward', 1, 0, {
    reminder: 'Only whoever carries the trinket can use it.',
    byHand: WARD_FAILS,
    abilities: [
      WARD,
      action({
        name: 'Lend the Ward',
        target: ally(),
        steps: [
          them(
            grant('Rune Ward', 'ended', { isSole: true, byHand: WARD_FAILS, abilities: [WARD] }),
          ),
        ],
      }),
    ],
  }),
  spell('Unleash Chaos', 1, 1, {
    passives: [mod('holds-tokens', per('spellcast'))],
    abilities: [
      action({
        spend: { of: 'tokens', min: 1 },
        target: foe('far'),
        roll: spellcast(),
        steps: [damage(dice('d10', 'spent'), 'magic')],
      }),
      action({
        name: 'Replenish Chaos',
        cost: { stress: 1 },
        steps: [setTokens(per('spellcast'))],
      }),
      auto('session', [], { steps: [setTokens(per('spellcast'))] }),
    ],
  }),
  spell('Wall Walk', 1, 1, {
    abilities: [
      action({
        cost: { hope: 1 },
        target: friend('melee'),
        steps: [
          them(
            grant('Wall Walk', 'scene', {
              isSole: true,
              reminder: 'Walls and ceilings count as floor.',
            }),
          ),
        ],
      }),
    ],
  }),
  spell('Cinder Grasp', 2, 1, {
    abilities: [
      action({
        target: foe('melee'),
        roll: spellcast(),
        steps: [damage(dice('1d20+3'), 'magic'), them(ON_FIRE)],
      }),
    ],
  }),
  spell('Floating Eye', 2, 0, {
    abilities: [
      action({
        cost: { hope: 1 },
        steps: [
          grant('Floating Eye', 'ended', {
            reminder: 'Look out from an orb. It is lost if harmed, or beyond Very Far range.',
          }),
        ],
      }),
    ],
  }),
  spell('Counterspell', 3, 2, {
    abilities: [
      action({
        roll: { trait: 'spellcast', difficulty: null, isReaction: true },
        steps: [remind('The magic that you interrupt comes to nothing.'), vault],
      }),
    ],
  }),
  spell('Flight', 3, 1, {
    abilities: [
      action({
        roll: spellcast(15),
        steps: [
          grant('Flight', 'ended', {
            reminder: 'You fly, and sink straight down when it ends.',
            tokens: per('agility', 1, 1),
            passives: [mod('holds-tokens', per('agility', 1, 1))],
            abilities: [TOKEN_PER_ACTION],
          }),
        ],
      }),
    ],
  }),
  spell('Blink Out', 4, 1, {
    reminder: 'Pay for yourself, and for each willing passenger within Very Close range.',
    abilities: [
      action({
        roll: spellcast(12),
        spend: { of: 'hope', min: 1, onSuccess: true },
        steps: [remind('Reappear at a spot in sight, within Far range.')],
      }),
    ],
  }),
  spell('Preservation Blast', 4, 2, {
    abilities: [
      action({
        target: foe('melee', ANY),
        roll: spellcast(),
        steps: [
          damage(dice('d8+3', 'spellcast'), 'magic'),
          remind('They are flung out to Far range.'),
        ],
      }),
    ],
  }),
  spell('Chain Lightning', 5, 1, {
    reminder: 'It arcs on to each new foe within Close range of one that it harmed.',
    abilities: [
      action({
        cost: { stress: 2 },
        target: foe('close', ANY),
        roll: spellcast(),
        steps: [LIGHTNING],
      }),
      offer('dealt', ['own', 'wounded'], {
        name: 'Arc Onward',
        target: foe(undefined, ANY),
        steps: [LIGHTNING],
      }),
    ],
  }),
  spell('Premonition', 5, 2, {
    abilities: [
      action({
        limit: { per: 'long-rest' },
        steps: [remind('Your last move was only a vision: undo it, and choose another.')],
      }),
    ],
  }),
  spell('Rift Walker', 6, 2, {
    abilities: [
      action({
        roll: spellcast(15),
        steps: [
          grant('Rift Walker', 'ended', {
            reminder:
              'A first casting marks this spot. The next opens a way back, until your next spell.',
          }),
        ],
      }),
    ],
  }),
  spell('Telekinesis', 6, 0, {
    abilities: [
      action({
        target: foe('far'),
        roll: spellcast(),
        steps: [
          grant('Telekinesis', 'scene', {
            reminder: 'Carry them up to Far range, or hurl them at someone else.',
            abilities: [
              action({
                name: 'Telekinetic Throw',
                target: foe(),
                roll: spellcast(),
                steps: [damage(dice('d12+4', 'proficiency'), 'physical'), end()],
                failure: [end()],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  card('Arcana-Touched', 7, 2, {
    passives: [mod('bonus', 1, { on: ['spellcast'], when: 'touched' })],
    abilities: [
      offer('rolled', [], {
        while: 'touched',
        limit: { per: 'rest' },
        modifiers: [mod('swap-dice')],
      }),
    ],
  }),
  spell('Cloaking Blast', 7, 2, {
    abilities: [
      offer('rolled', ['spellcast', 'success'], {
        cost: { hope: 1 },
        steps: [
          grant('Cloaked', 'ended', {
            conditions: ['Cloaked'],
            ends: ['attack'],
            reminder: 'Unseen while you keep still. Moving in a foe’s sight ends it.',
          }),
        ],
      }),
    ],
  }),
  spell('Arcane Reflection', 8, 1, {
    byHand: 'Damage that it stops is dealt to its caster.',
    abilities: [
      offer('taking', ['magic'], {
        cost: { hope: 1 },
        repeats: ANY,
        modifiers: [mod('negate', 1, { odds: { dice: dice('d6'), atLeast: 6 } })],
      }),
    ],
  }),
  spell('Confusing Aura', 8, 2, {
    abilities: [
      action({
        limit: { per: 'long-rest', onSuccess: true },
        roll: spellcast(14),
        spend: { of: 'stress', min: 0, onSuccess: true },
        steps: [
          grant('Confusing Aura', 'ended', {
            reminder:
              'Each token is a layer of illusion. Put one back if an attack missed by itself, with no die at 5 or more.',
            ends: ['struck'],
            tokens: { ...per('spent'), plus: 1 },
            passives: [mod('holds-tokens', ANY)],
            abilities: [
              auto('attacked', [], {
                modifiers: [mod('negate', 1, { odds: { dice: dice('d6', 'tokens'), atLeast: 5 } })],
                steps: [USE_A_TOKEN],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Earthquake', 9, 2, {
    reminder: 'Fliers are spared. The ground is left hard to cross, and buildings may fall.',
    abilities: [
      action({
        limit: { per: 'rest', onSuccess: true },
        target: foe('very-far', ANY),
        roll: spellcast(16),
        steps: [
          reaction(18, [damage(dice('3d10+8'), 'physical'), condition('Vulnerable')], [halfDamage]),
        ],
      }),
    ],
  }),
  spell('Sensory Projection', 9, 0, {
    abilities: [
      action({
        limit: { per: 'rest' },
        roll: spellcast(15),
        steps: [
          grant('Sensory Projection', 'ended', {
            ends: ['damaged'],
            reminder:
              'Watch and listen, undetected, somewhere you have been. Another spell ends it.',
          }),
        ],
      }),
    ],
  }),
  spell('Adjust Reality', 10, 1, {
    reminder: 'After any roll of yours, or of a willing ally.',
    abilities: [
      action({
        cost: { hope: 5 },
        steps: [byHand('Give the roll any result that its dice could have shown.')],
      }),
    ],
  }),
  spell('Falling Sky', 10, 1, {
    abilities: [
      action({
        spend: { of: 'stress', min: 1 },
        target: foe('far', ANY),
        roll: spellcast(),
        modifiers: [mod('damage', per('spent', 2))],
        steps: [damage(dice('d20', 'spent'), 'magic')],
      }),
    ],
  }),
];
