import { ANY } from '../../abilities/amount';
import {
  action,
  anyone,
  auto,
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
  lose,
  mark,
  mod,
  offer,
  party,
  per,
  reaction,
  remind,
  spellcast,
  them,
  tokens,
  when,
} from '../../abilities/write';
import { card, spell, type BuiltInCard } from '../entry';

const MOST_FEAR = 12;

/** The price of keeping a greater form. */
export const HOPE_PER_ACTION = auto('roll', ['action'], {
  steps: [when(['no-hope'], [end()], [lose('hope')])],
});

const INCORPOREAL = grant('Spectral Mist', 'scene', {
  ends: ['action'],
  reminder: 'You can pass through something solid, which ends it.',
  passives: [mod('immune', 1, { on: ['physical'] })],
});

export const dread = (): BuiltInCard[] => [
  spell('Blighting Strike', 1, 1, {
    reminder: 'Choose what a failure will cost you.',
    abilities: [
      action({
        target: foe('far'),
        roll: spellcast(),
        modifiers: [mod('die-size', 10, { on: ['with-fear'] })],
        steps: [
          damage(dice('d6+1', 'proficiency'), 'magic'),
          them(
            grant('Blighted', 'ended', {
              abilities: [
                auto('damage', ['attack'], { modifiers: [mod('half-damage')], steps: [end()] }),
              ],
            }),
          ),
        ],
        options: [
          {
            name: 'Hope',
            steps: [when(['success'], [], [when(['no-hope'], [mark('stress')], [lose('hope')])])],
          },
          { name: 'Stress', steps: [when(['success'], [], [mark('stress')])] },
        ],
      }),
    ],
  }),
  spell('Umbral Veil', 1, 1, {
    abilities: [
      action({
        cost: { stress: 1 },
        limit: { per: 'rest' },
        steps: [
          grant('Umbral Veil', 'scene', {
            tokens: per('fear'),
            passives: [mod('holds-tokens', MOST_FEAR)],
            abilities: [
              offer('attacked', [], {
                cost: { tokens: 1 },
                repeats: MOST_FEAR,
                modifiers: [mod('evasion')],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Voice of Dread', 1, 0, {
    reminder: 'You must be able to see them.',
    abilities: [
      action({
        target: foe(),
        roll: spellcast(),
        steps: [them(mark('stress')), them(condition('Restrained'))],
      }),
    ],
  }),
  spell('Hideous Retribution', 2, 2, {
    reminder: 'Use it on a foe in sight who has just hurt an ally within Close range.',
    abilities: [
      action({
        target: foe(),
        roll: { trait: 'spellcast', isReaction: true },
        successCost: { stress: 1 },
        steps: [damage(dice('d6', 'proficiency'), 'magic')],
      }),
    ],
  }),
  spell('Siphon Essence', 2, 1, {
    abilities: [
      action({
        limit: { per: 'long-rest', onSuccess: true },
        target: foe('very-close'),
        roll: spellcast(),
        modifiers: [mod('extra-die', 1, { on: ['with-fear'] })],
        steps: [damage(dice('d12+4', 'proficiency'), 'magic')],
      }),
      auto('dealt', ['own'], { steps: [clear('hp', per('marked'))] }),
    ],
  }),
  spell('Shared Trauma', 3, 1, {
    abilities: [
      action({
        limit: { per: 'rest' },
        steps: [
          grant('Shared Trauma', 'scene', {
            reminder: 'Wound one willing creature as often as you like, then heal another.',
            passives: [mod('holds-tokens', ANY)],
            abilities: [
              action({
                name: 'Shared Trauma: Wound',
                target: friend('melee'),
                steps: [them(mark('hp')), tokens(1)],
              }),
              action({
                name: 'Shared Trauma: Heal',
                while: 'holding-tokens',
                target: friend('melee'),
                steps: [them(clear('hp', per('tokens'))), end()],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Terrify', 3, 1, {
    abilities: [
      action({
        target: foe('close'),
        roll: spellcast(),
        steps: [
          them(mark('stress', dice('1d4'))),
          when(['with-fear'], [them(condition('Vulnerable'))]),
          remind('You can send them fleeing one range farther off.'),
        ],
      }),
    ],
  }),
  spell('Chains of Affliction', 4, 2, {
    abilities: [
      action({
        cost: { stress: 2 },
        target: foe('close'),
        steps: [
          them(grant('Chained', 'temporary', { conditions: ['Chained'], isSole: true })),
          party(
            grant('Chains of Affliction', 'temporary', {
              partOf: 'Chained',
              reminder: 'Only against damage from the Chained foe.',
              abilities: [offer('taking', [], { modifiers: [mod('less-severe')] })],
            }),
          ),
        ],
      }),
    ],
  }),
  spell('Summon Horror', 4, 2, {
    abilities: [
      action({
        cost: { stress: 1 },
        limit: { per: 'scene' },
        target: foe('far'),
        steps: [
          damage(dice('d8+1', 'spellcast'), 'magic'),
          them(when(['wounded'], [reaction(12, [mark('stress', per('marked'))])])),
        ],
      }),
    ],
  }),
  spell('Dire Strike', 5, 2, {
    abilities: [
      offer('dealt', ['attack', 'wounded'], { cost: { hope: 1 }, steps: [lose('fear')] }),
    ],
  }),
  spell('Spectral Mist', 5, 0, {
    abilities: [
      action({
        cost: { hope: 2 },
        target: friend('close', ANY),
        steps: [INCORPOREAL, them(INCORPOREAL)],
      }),
    ],
  }),
  spell('Darkfire', 6, 2, {
    abilities: [
      action({
        limit: { per: 'scene' },
        spend: { of: 'hope', isPerTarget: true },
        target: foe('close', ANY),
        steps: [reaction(15, [damage(dice('d8+6', 'spellcast'), 'magic')], [halfDamage])],
      }),
    ],
  }),
  spell('Jump Scare', 6, 1, {
    abilities: [
      offer('dealt', ['magic'], {
        cost: { stress: 1 },
        steps: [
          remind('You appear right beside them.'),
          them(grant('Jump Scare', 'ended', { conditions: ['Vulnerable'], ends: ['damaged'] })),
        ],
      }),
    ],
  }),
  card('Dread-Touched', 7, 2, {
    abilities: [
      offer('rolled', ['action', 'success', 'with-fear'], {
        name: 'Dread-Touched: Deny the Fear',
        while: 'touched',
        cost: { stress: 2 },
        modifiers: [mod('forgo-fear')],
      }),
      offer('roll', ['action'], {
        while: 'touched',
        limit: { per: 'rest' },
        modifiers: [mod('bonus', per('fear'))],
      }),
    ],
  }),
  spell('Wall of Hunger', 7, 2, {
    abilities: [
      action({
        roll: spellcast(10),
        successCost: { hope: 1 },
        steps: [
          grant('Wall of Hunger', 'ended', {
            reminder:
              'It joins two points within Far range, and feeds on anyone it rises around or who crosses it.',
            abilities: [
              action({
                name: 'The Wall Feeds',
                target: anyone(undefined, ANY),
                steps: [them(mark('stress', 2))],
              }),
              auto('taking', ['wounded'], { steps: [end()] }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Dark Army', 8, 2, {
    abilities: [
      action({
        limit: { per: 'long-rest', onSuccess: true },
        roll: spellcast(14),
        steps: [
          grant('Dark Army', 'rest', {
            reminder: 'The fiends strike only within Very Close range.',
            tokens: { amount: 8 },
            passives: [mod('holds-tokens', 8)],
            abilities: [
              offer('damage', [], {
                cost: { tokens: 1 },
                repeats: 8,
                modifiers: [mod('damage', dice('1d8'))],
              }),
              offer('taking', [], {
                cost: { tokens: 1 },
                repeats: 8,
                modifiers: [mod('reduce', dice('1d8'))],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Eldritch Flesh', 8, 1, {
    passives: [mod('thresholds', per('own-stress'))],
    abilities: [
      offer('rolled', ['action', 'with-fear'], { cost: { hope: 2 }, steps: [clear('armor')] }),
    ],
  }),
  spell('Damnation', 9, 2, {
    reminder: 'If the target falls, the dread reaches every foe within Far range of them.',
    abilities: [
      action({
        target: foe('far'),
        roll: spellcast(),
        spend: { of: 'stress', min: 1, onSuccess: true },
        steps: [damage(dice('d20', 'spent'), 'magic')],
      }),
      offer('dealt', ['own', 'defeated'], {
        name: 'Damnation: Spread the Dread',
        target: foe(undefined, ANY),
        steps: [them(mark('stress'))],
      }),
    ],
  }),
  card('Savor the Anguish', 9, 1, {
    reminder: 'Whenever a foe within Close range takes Severe damage, from anyone.',
    abilities: [
      offer('dealt', ['severe'], { steps: [clear('stress')] }),
      action({ steps: [clear('stress')] }),
    ],
  }),
  spell('Avatar of Terror', 10, 2, {
    abilities: [
      action({
        cost: { stress: 1 },
        steps: [
          grant('Avatar of Terror', 'ended', {
            reminder: 'Feed when the GM spends a Fear to spotlight a foe within Very Close range.',
            abilities: [
              // A passive would still count for the roll that the form could not pay for.
              auto('damage', [], { modifiers: [mod('damage', dice('d6', 'fear'))] }),
              action({ name: 'Feed on Fear', steps: [gain('hope')] }),
              HOPE_PER_ACTION,
            ],
          }),
        ],
      }),
    ],
  }),
  card('Invoke Torment', 10, 2, {
    reminder: 'Only for a foe with no Stress left to mark. Feed when one falls within Close range.',
    abilities: [
      offer('damage', [], { modifiers: [mod('double')] }),
      action({ name: 'Feed on Torment', steps: [gain('hope')] }),
    ],
  }),
];
