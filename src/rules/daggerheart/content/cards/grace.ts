import { ANY } from '../../abilities/amount';
import {
  action,
  ally,
  auto,
  byHand,
  casters,
  clear,
  dice,
  end,
  foe,
  friend,
  gain,
  grant,
  highest,
  mark,
  mod,
  offer,
  per,
  remind,
  setTokens,
  spellcast,
  them,
  tokens,
  vault,
  when,
} from '../../abilities/write';
import { card, spell, type BuiltInCard } from '../entry';
import { TOKEN_PER_ACTION } from './arcana';

export const STUNNED = grant('Stunned', 'temporary', {
  conditions: ['Stunned'],
  reminder: 'No reactions, and no action but shaking it off.',
});

const ENRAPTURED = grant('Enraptured', 'temporary', {
  conditions: ['Enraptured'],
  reminder: 'They see and hear little but the caster.',
});

export const grace = (): BuiltInCard[] => [
  card('Deft Deceiver', 1, 0, {
    reminder: 'Only on a roll to sell a lie.',
    abilities: [offer('roll', [], { cost: { hope: 1 }, modifiers: [mod('advantage')] })],
  }),
  spell('Enrapture', 1, 0, {
    abilities: [
      action({ target: foe('close'), roll: spellcast(), steps: [them(ENRAPTURED)] }),
      offer('rolled', ['own', 'success'], {
        name: 'Enrapture: Strain',
        cost: { stress: 1 },
        limit: { per: 'rest' },
        steps: [them(mark('stress'))],
      }),
    ],
  }),
  card('Inspirational Words', 1, 1, {
    passives: [mod('holds-tokens', per('presence'))],
    abilities: [
      action({
        cost: { tokens: 1 },
        target: ally(),
        options: [
          { name: 'HP', steps: [them(clear('hp'))] },
          { name: 'Stress', steps: [them(clear('stress'))] },
          { name: 'Hope', steps: [them(gain('hope'))] },
        ],
      }),
      auto('long-rest', [], { steps: [setTokens(per('presence'))] }),
    ],
  }),
  spell('Tell No Lies', 2, 1, {
    abilities: [
      action({
        target: foe('very-close'),
        roll: spellcast(),
        steps: [
          them(
            grant('Tell No Lies', 'ended', {
              reminder: 'Within Close range of the caster, they speak the truth or not at all.',
              abilities: [
                offer('acts', [], { name: 'Refuse to Answer', steps: [mark('stress'), end()] }),
              ],
            }),
          ),
        ],
      }),
    ],
  }),
  card('Troublemaker', 2, 2, {
    reminder: 'Taunt them.',
    abilities: [
      action({
        limit: { per: 'rest', onSuccess: true },
        target: foe('far'),
        roll: { trait: 'presence' },
        steps: [them(mark('stress', highest(dice('d4', 'proficiency'))))],
      }),
    ],
  }),
  spell('Hypnotic Shimmer', 3, 1, {
    reminder: 'It reaches the foes in front of you.',
    abilities: [
      action({
        limit: { per: 'rest', onSuccess: true },
        target: foe('close', ANY),
        roll: spellcast(),
        steps: [them(STUNNED), them(mark('stress'))],
      }),
    ],
  }),
  spell('Invisibility', 3, 1, {
    abilities: [
      action({
        target: friend('melee'),
        roll: spellcast(10),
        successCost: { stress: 1 },
        steps: [
          them(
            grant('Invisibility', 'ended', {
              conditions: ['Invisible'],
              isSole: true,
              reminder: 'Only magic can see you. An action with no roll takes a token too.',
              tokens: casters(per('spellcast')),
              passives: [mod('shrouded'), mod('holds-tokens', casters(per('spellcast')))],
              abilities: [TOKEN_PER_ACTION],
            }),
          ),
        ],
      }),
    ],
  }),
  card('Soothing Speech', 4, 1, {
    reminder: 'Comfort an ally as you Tend to their Wounds in a short rest.',
    abilities: [action({ target: ally(), steps: [them(clear('hp')), clear('hp', 2)] })],
  }),
  spell('Through Your Eyes', 4, 1, {
    abilities: [
      action({
        steps: [
          grant('Through Your Eyes', 'rest', {
            reminder:
              'Borrow the sight and hearing of someone within Very Far range. Another spell ends it.',
          }),
        ],
      }),
    ],
  }),
  spell('Thought Delver', 5, 2, {
    abilities: [
      action({
        cost: { hope: 1 },
        steps: [remind('Skim the passing thoughts of someone within Far range.')],
      }),
      action({
        name: 'Delve Deeper',
        target: foe('far'),
        roll: spellcast(),
        steps: [remind('You reach what they keep buried. With Fear, they may notice.')],
        failure: [remind('With Fear, they may notice.')],
      }),
    ],
  }),
  spell('Words of Discord', 5, 1, {
    abilities: [
      action({
        target: foe('melee'),
        roll: spellcast(13),
        steps: [
          them(mark('stress')),
          them(
            grant('Words of Discord', 'ended', {
              ends: ['attack'],
              reminder: 'Their next attack is on another adversary. Then they see the trick.',
            }),
          ),
        ],
      }),
      offer('roll', ['own'], { name: 'Tricked Before', modifiers: [mod('bonus', -5)] }),
    ],
  }),
  card('Never Upstaged', 6, 2, {
    reminder: 'The wound must come from an attack.',
    passives: [mod('holds-tokens', ANY)],
    abilities: [
      offer('taking', ['wounded'], { cost: { stress: 1 }, steps: [tokens(per('marked'))] }),
      auto('damage', ['attack', 'success'], {
        while: 'holding-tokens',
        modifiers: [mod('damage', per('tokens', 5))],
        steps: [setTokens(0)],
      }),
    ],
  }),
  spell('Share the Burden', 6, 0, {
    reminder: 'Take no more than they have marked. Something private comes with it.',
    abilities: [
      action({
        limit: { per: 'rest' },
        spend: { of: 'stress', min: 1 },
        target: ally('melee'),
        steps: [them(clear('stress', per('spent'))), gain('hope', per('spent'))],
      }),
    ],
  }),
  card('Endless Charisma', 7, 1, {
    reminder: 'One die, on a roll to sway, fool or win over someone.',
    abilities: [
      offer('rolled', ['action'], {
        name: 'Endless Charisma: Hope Die',
        cost: { hope: 1 },
        modifiers: [mod('reroll-hope')],
      }),
      offer('rolled', ['action'], {
        name: 'Endless Charisma: Fear Die',
        cost: { hope: 1 },
        modifiers: [mod('reroll-fear')],
      }),
    ],
  }),
  card('Grace-Touched', 7, 2, {
    reminder: 'Swap a mark as it is made. With no room for a Stress, swap just before.',
    abilities: [
      action({
        name: 'Armor for Stress',
        while: 'touched',
        cost: { armor: 1 },
        steps: [clear('stress')],
      }),
      offer('damage', [], {
        name: 'Stress for HP',
        while: 'touched',
        modifiers: [mod('nonlethal')],
      }),
      action({
        name: 'Stress for a Forced HP',
        while: 'touched',
        target: foe(),
        steps: [them(clear('hp')), them(mark('stress'))],
      }),
    ],
  }),
  spell('Astral Projection', 8, 0, {
    abilities: [
      action({
        cost: { stress: 1 },
        limit: { per: 'long-rest' },
        steps: [
          grant('Astral Projection', 'rest', {
            reminder: 'Act through a double, somewhere you have been. Any damage to it ends this.',
          }),
        ],
      }),
    ],
  }),
  spell('Mass Enrapture', 8, 3, {
    abilities: [
      action({
        target: foe('far', ANY),
        roll: spellcast(),
        steps: [
          them(ENRAPTURED),
          grant('Mass Enrapture', 'temporary', {
            reminder: 'Break it on everyone who is still Enraptured.',
            abilities: [
              action({
                name: 'Break the Rapture',
                cost: { stress: 1 },
                target: foe(undefined, ANY),
                steps: [them(mark('stress')), them(end('Enraptured')), end()],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Copycat', 9, 3, {
    byHand:
      'Pick a card of level 8 or less in an ally’s loadout, pay half its level, and play it as yours.',
    abilities: [
      action({
        limit: { per: 'long-rest' },
        spend: { of: 'hope', min: 1, max: 4 },
        steps: [grant('Copycat', 'rest', { reminder: 'It ends if they vault that card.' })],
      }),
    ],
  }),
  card('Master of the Craft', 9, 0, {
    abilities: [
      action({
        limit: { per: 'ever' },
        steps: [byHand('Raise two Experiences by 2, or one by 3, for good.'), vault],
      }),
    ],
  }),
  spell('Encore', 10, 1, {
    reminder: 'Use it on a foe that an ally within Close range has just hurt.',
    abilities: [
      action({
        target: foe(),
        roll: spellcast(),
        steps: [byHand('Deal your ally’s damage to them again.'), when(['with-fear'], [vault])],
      }),
    ],
  }),
  card('Notorious', 10, 0, {
    reminder:
      'Trade on your name. Meals are free, and all else is a bag cheaper, down to a handful.',
    passives: [mod('free-slot')],
    abilities: [offer('roll', [], { cost: { stress: 1 }, modifiers: [mod('bonus', 10)] })],
  }),
];
