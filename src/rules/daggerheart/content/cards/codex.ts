import type { Ability } from '../../abilities/ability';
import { ANY } from '../../abilities/amount';
import {
  action,
  ally,
  anyone,
  auto,
  byHand,
  casters,
  clear,
  condition,
  damage,
  dice,
  end,
  foe,
  friend,
  gain,
  grant,
  halfDamage,
  highest,
  mark,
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

const RUNE_CIRCLE = [
  damage(dice('2d12+4'), 'magic'),
  remind('They are thrown back to Very Close range.'),
];

const DEFLECTION: Omit<Ability, 'when'> = {
  name: 'Arcane Deflection',
  cost: { hope: 1 },
  limit: { per: 'long-rest', slot: 0 },
  modifiers: [mod('negate')],
};

const passing = (name: string, track: 'hp' | 'stress') =>
  action({ name, target: ally(), steps: [clear(track), them(mark(track))] });

const familiarity = (name: string, bonus: number) =>
  offer('roll', ['own'], { name, modifiers: [mod('bonus', bonus)] });

export const codex = (): BuiltInCard[] => [
  spell('Book of Ava', 1, 2, {
    abilities: [
      action({
        name: 'Power Push',
        target: foe('melee'),
        roll: spellcast(),
        steps: [
          damage(dice('d10+2', 'proficiency'), 'magic'),
          remind('They are flung out to Far range.'),
        ],
      }),
      action({
        name: 'Tava’s Armor',
        cost: { hope: 1 },
        target: friend('melee'),
        steps: [them(grant('Tava’s Armor', 'rest', { isSole: true, passives: [mod('armor')] }))],
      }),
      action({
        name: 'Ice Spike',
        target: foe('far'),
        roll: spellcast(),
        steps: [damage(dice('d6', 'proficiency'), 'physical')],
      }),
      action({
        name: 'Raise an Ice Spike',
        roll: spellcast(12),
        steps: [remind('A great spike of ice stands within Far range.')],
      }),
    ],
  }),
  spell('Book of Illiat', 1, 2, {
    abilities: [
      action({
        name: 'Slumber',
        target: foe('very-close'),
        roll: spellcast(),
        steps: [
          them(
            grant('Asleep', 'temporary', {
              conditions: ['Asleep'],
              ends: ['damaged'],
              reminder: 'The GM can spend a Fear to wake them.',
            }),
          ),
        ],
      }),
      action({
        name: 'Arcane Barrage',
        limit: { per: 'rest' },
        spend: { of: 'hope', min: 1 },
        target: foe('close'),
        steps: [damage(dice('d6', 'spent'), 'magic')],
      }),
      action({
        name: 'Telepathy',
        cost: { hope: 1 },
        steps: [
          grant('Telepathy', 'rest', {
            reminder: 'Talk mind to mind with one creature that you could see.',
          }),
        ],
      }),
    ],
  }),
  spell('Book of Tyfar', 1, 2, {
    abilities: [
      action({
        name: 'Wild Flame',
        target: foe('melee', 3),
        roll: spellcast(),
        steps: [damage(dice('2d6'), 'magic'), them(mark('stress'))],
      }),
      action({
        name: 'Magic Hand',
        steps: [
          grant('Magic Hand', 'ended', {
            reminder: 'A hand like your own works for you within Far range.',
          }),
        ],
      }),
      action({
        name: 'Mysterious Mist',
        roll: spellcast(13),
        steps: [
          grant('Mysterious Mist', 'temporary', {
            reminder: 'Dense fog hides a fixed area within Very Close range.',
          }),
        ],
      }),
    ],
  }),
  spell('Book of Sitil', 2, 2, {
    abilities: [
      action({
        name: 'Adjust Appearance',
        steps: [
          grant('Adjust Appearance', 'ended', {
            reminder: 'Your looks and clothes are not your own.',
          }),
        ],
      }),
      action({
        name: 'Parallela',
        cost: { hope: 2 },
        target: friend('close'),
        steps: [
          them(
            grant('Parallela', 'ended', {
              isSole: true,
              abilities: [
                offer('rolled', ['attack'], { modifiers: [mod('spread')], steps: [end()] }),
                // It must outlast the throw to be offered, so a token notes that its attack has been made.
                auto('roll', ['action'], {
                  steps: [when(['no-tokens'], [when(['attack'], [tokens(1)])], [end()])],
                }),
                auto('damage', ['attack'], { steps: [end()] }),
              ],
            }),
          ),
        ],
      }),
      action({
        name: 'Illusion',
        roll: spellcast(14),
        steps: [
          grant('Illusion', 'temporary', {
            reminder:
              'An image up to your size, within Close range, while you watch it. It fools nobody in Melee range.',
          }),
        ],
      }),
    ],
  }),
  spell('Book of Vagras', 2, 2, {
    abilities: [
      action({
        name: 'Runic Lock',
        limit: { per: 'rest', onSuccess: true },
        roll: spellcast(15),
        steps: [
          grant('Runic Lock', 'ended', {
            reminder:
              'What you touched opens only for those you name. A mage can undo it in an hour.',
          }),
        ],
      }),
      action({
        name: 'Arcane Door',
        roll: spellcast(13),
        successCost: { hope: 1 },
        steps: [
          remind(
            'With no foe in Melee range, one creature can step to a spot in sight, within Far range.',
          ),
        ],
      }),
      action({
        name: 'Reveal',
        roll: { trait: 'spellcast', difficulty: null },
        steps: [remind('Whatever magic hides within Close range comes to light.')],
      }),
    ],
  }),
  spell('Book of Korvax', 3, 2, {
    abilities: [
      action({
        name: 'Levitation',
        target: anyone(),
        roll: spellcast(),
        steps: [
          them(
            grant('Levitation', 'temporary', {
              reminder: 'Held aloft, and moved as far as Close range.',
            }),
          ),
        ],
      }),
      action({
        name: 'Recant',
        cost: { hope: 1 },
        target: foe('melee'),
        steps: [reaction(15, [remind('The past minute of talk slips their mind.')])],
      }),
      action({
        name: 'Rune Circle',
        cost: { stress: 1 },
        target: foe('melee', ANY),
        steps: [
          ...RUNE_CIRCLE,
          grant('Rune Circle', 'temporary', {
            reminder: 'It stays where you cast it.',
            abilities: [
              action({
                name: 'A Foe Enters the Circle',
                target: foe(undefined, ANY),
                steps: RUNE_CIRCLE,
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Book of Norai', 3, 2, {
    reminder: 'Fireball also catches everyone within Very Close range of its target.',
    abilities: [
      action({
        name: 'Mystic Tether',
        target: foe('far'),
        roll: spellcast(),
        steps: [
          them(condition('Restrained')),
          them(mark('stress')),
          remind('A flier is dragged to the ground.'),
        ],
      }),
      action({
        name: 'Fireball',
        target: foe('very-far'),
        splash: anyone('very-close', ANY),
        roll: spellcast(),
        steps: [reaction(13, [damage(dice('d20+5', 'proficiency'), 'magic')], [halfDamage])],
      }),
    ],
  }),
  spell('Book of Exota', 4, 3, {
    abilities: [
      action({
        name: 'Repudiate',
        limit: { per: 'rest', onSuccess: true },
        roll: { trait: 'spellcast', difficulty: null, isReaction: true },
        steps: [remind('The magic that you interrupt comes to nothing.')],
      }),
      action({
        name: 'Create Construct',
        cost: { hope: 1 },
        steps: [
          grant('Create Construct', 'ended', {
            reminder: 'It has your Evasion and traits. Any damage breaks it.',
            abilities: [
              action({
                name: 'Construct: Attack',
                target: foe(),
                roll: spellcast(),
                steps: [damage(dice('2d10+3'), 'physical')],
              }),
              action({
                name: 'Construct: Command',
                roll: { trait: 'spellcast', difficulty: null },
                steps: [remind('It carries out a simple order.')],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Book of Grynn', 4, 2, {
    reminder: 'Arcane Deflection stops an attack on you, or on an ally within Very Close range.',
    abilities: [
      offer('taking', [], DEFLECTION),
      offer('ally-taking', [], DEFLECTION),
      action({
        name: 'Time Lock',
        steps: [
          grant('Time Lock', 'rest', {
            reminder:
              'An object within Far range is frozen in place. Roll against anyone who would shift it.',
            abilities: [
              action({
                name: 'Hold the Time Lock',
                target: foe(),
                roll: spellcast(),
                failure: [end()],
              }),
            ],
          }),
        ],
      }),
      action({
        name: 'Wall of Flame',
        roll: spellcast(15),
        steps: [
          grant('Wall of Flame', 'temporary', {
            reminder: 'It joins two points within Far range. Those in its way pick a side.',
            abilities: [
              action({
                name: 'Someone Crosses the Flames',
                target: anyone(undefined, ANY),
                steps: [damage(dice('4d10+3'), 'magic')],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Manifest Wall', 5, 2, {
    abilities: [
      action({
        limit: { per: 'rest', onSuccess: true },
        roll: spellcast(15),
        successCost: { hope: 1 },
        steps: [
          grant('Manifest Wall', 'rest', {
            reminder:
              'Up to 50 feet high, at any angle, within Far range. You pick the side for whatever is in its way.',
          }),
        ],
      }),
    ],
  }),
  spell('Teleport', 5, 2, {
    reminder: 'Take the willing within Close range to somewhere you have been.',
    abilities: [
      action({
        limit: { per: 'long-rest' },
        roll: spellcast(16),
        steps: [remind('You arrive where you meant to.')],
        failure: [remind('You arrive astray: the worse the roll, the farther.')],
      }),
      familiarity('Known Very Well', 3),
      familiarity('Visited Often', 1),
      familiarity('Visited Once', -2),
    ],
  }),
  spell('Banish', 6, 0, {
    passives: [mod('holds-tokens', 20)],
    abilities: [
      action({
        target: foe('close'),
        roll: spellcast(),
        steps: [
          setTokens(highest(dice('d20', 'spellcast'))),
          byHand('The target makes a reaction roll. Its Difficulty is this card’s tokens.'),
        ],
      }),
      action({
        name: 'Banish: They Resist',
        while: 'holding-tokens',
        target: foe(),
        steps: [them(mark('stress')), setTokens(0)],
      }),
      action({
        name: 'Banish: They Fail',
        while: 'holding-tokens',
        limit: { per: 'rest' },
        target: foe(),
        steps: [
          them(
            grant('Banished', 'ended', {
              conditions: ['Banished'],
              tokens: casters(per('tokens')),
              passives: [mod('holds-tokens', 20)],
              byHand:
                'On each roll with Fear, remove a token. They return on a reaction roll that reaches the tokens left.',
            }),
          ),
          setTokens(0),
        ],
      }),
    ],
  }),
  spell('Sigil of Retribution', 6, 2, {
    abilities: [
      action({
        target: foe('close'),
        steps: [
          gain('fear'),
          them(grant('Sigil', 'ended', { isSole: true })),
          grant('Sigil of Retribution', 'ended', {
            reminder:
              'Charge it when the marked foe hurts any of you. It works only on them, until they fall.',
            passives: [mod('holds-tokens', per('level'))],
            abilities: [
              action({ name: 'Charge the Sigil', steps: [tokens(1)] }),
              offer('damage', ['attack'], {
                while: 'holding-tokens',
                modifiers: [mod('damage', dice('d8', 'tokens'))],
                steps: [setTokens(0)],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Book of Homet', 7, 0, {
    abilities: [
      action({
        name: 'Pass Through',
        limit: { per: 'rest', onSuccess: true },
        roll: spellcast(13),
        steps: [remind('Lead all who touch you through one wall or door within Close range.')],
      }),
      action({
        name: 'Plane Gate',
        limit: { per: 'long-rest', onSuccess: true },
        roll: spellcast(14),
        steps: [
          grant('Plane Gate', 'rest', {
            reminder: 'A way stands open to a place you have visited on another plane.',
          }),
        ],
      }),
    ],
  }),
  card('Codex-Touched', 7, 2, {
    abilities: [
      offer('roll', ['spellcast'], {
        while: 'touched',
        cost: { stress: 1 },
        modifiers: [mod('bonus', per('proficiency'))],
      }),
      action({
        name: 'Codex-Touched: Swap',
        while: 'touched',
        limit: { per: 'rest' },
        steps: [vault, byHand('Bring any other card out of your vault for free.')],
      }),
    ],
  }),
  spell('Book of Vyola', 8, 2, {
    abilities: [
      action({
        name: 'Memory Delve',
        target: foe('far'),
        roll: spellcast(),
        steps: [remind('Ask a question. The GM shows what the target remembers of it.')],
      }),
      action({
        name: 'Shared Clarity',
        cost: { hope: 1 },
        limit: { per: 'long-rest' },
        target: friend(undefined, 2),
        steps: [
          them(
            grant('Shared Clarity', 'rest', {
              reminder:
                'Pass Stress to your partner as you mark it, or just before if you have no room.',
              abilities: [passing('Pass a Stress', 'stress')],
            }),
          ),
        ],
      }),
    ],
  }),
  spell('Safe Haven', 8, 3, {
    reminder: 'It takes a few calm minutes.',
    abilities: [
      action({
        cost: { hope: 2 },
        steps: [
          grant('Safe Haven', 'ended', {
            reminder: 'A hidden home that admits only your guests. It ends when you leave.',
            passives: [mod('extra-move')],
          }),
        ],
      }),
    ],
  }),
  spell('Book of Ronin', 9, 4, {
    abilities: [
      action({
        name: 'Transform',
        roll: spellcast(15),
        steps: [
          grant('Transform', 'ended', {
            ends: ['damaged'],
            reminder: 'You are an object, up to double your size.',
          }),
        ],
      }),
      action({
        name: 'Eternal Enervation',
        limit: { per: 'long-rest' },
        target: foe('close'),
        roll: spellcast(),
        steps: [
          them(
            grant('Eternal Enervation', 'ended', {
              conditions: ['Vulnerable'],
              reminder: 'Nothing can lift it.',
            }),
          ),
        ],
      }),
    ],
  }),
  spell('Disintegration Wave', 9, 4, {
    reminder: 'Only foes of Difficulty 18 or less.',
    abilities: [
      action({
        limit: { per: 'long-rest', onSuccess: true },
        target: foe('far', ANY),
        roll: spellcast(18),
        spend: { of: 'stress', onSuccess: true, isPerTarget: true },
        steps: [them(mark('hp', ANY)), remind('Nothing can bring them back.')],
      }),
    ],
  }),
  spell('Book of Yarrow', 10, 2, {
    abilities: [
      action({
        name: 'Timejammer',
        roll: spellcast(18),
        steps: [
          grant('Timejammer', 'temporary', {
            ends: ['attack'],
            reminder:
              'All others within Far range are frozen, until you aim an action roll at a creature.',
          }),
        ],
      }),
      action({
        name: 'Magic Immunity',
        cost: { hope: 5 },
        steps: [
          grant('Magic Immunity', 'rest', { passives: [mod('immune', 1, { on: ['magic'] })] }),
        ],
      }),
    ],
  }),
  spell('Transcendent Union', 10, 1, {
    abilities: [
      action({
        cost: { hope: 5 },
        limit: { per: 'long-rest' },
        target: friend(undefined, ANY),
        steps: [
          them(
            grant('Transcendent Union', 'rest', {
              reminder:
                'Pass a mark as you make it, or just before if you have no room. Each token is an HP that another must mark.',
              passives: [mod('holds-tokens', ANY)],
              abilities: [
                passing('Pass a Stress', 'stress'),
                passing('Pass an HP', 'hp'),
                // Damage is turned aside before it lands, since HP past the last slot cannot be cleared back.
                offer('taking', ['wounded'], {
                  name: 'Turn an HP Aside',
                  repeats: 4,
                  modifiers: [mod('less-severe')],
                  steps: [tokens(1)],
                }),
                action({
                  name: 'Hand On an HP',
                  cost: { tokens: 1 },
                  target: ally(),
                  steps: [them(mark('hp'))],
                }),
              ],
            }),
          ),
        ],
      }),
    ],
  }),
];
