import { capitalise } from '@/rules/core/words';
import type { Ability, AbilityOption, Rules } from '../../abilities/ability';
import { ANY, type DieSides } from '../../abilities/amount';
import {
  action,
  auto,
  chance,
  clear,
  damage,
  dice,
  foe,
  gain,
  grant,
  highest,
  mark,
  mod,
  offer,
  per,
  remind,
  setTokens,
  them,
  tokensOn,
} from '../../abilities/write';
import { TRAITS } from '../../character/traits';
import { feature, type BuiltInClass } from '../entry';
import {
  able,
  choice,
  ENDS_ON_SEVERE,
  hopeOrStress,
  passive,
  RESTRAINED,
  THREE_HOPE,
  VULNERABLE,
  withAnyTrait,
} from './shared';

/** Focus is the tokens on this feature. */
const FOCUS = 'Stance Fighter';
const A_FOCUS = { cost: { tokens: 1 }, pool: FOCUS } satisfies Partial<Ability>;

const stance = (
  name: string,
  tier: number,
  { abilities = [], ...rules }: Rules,
): AbilityOption => ({
  name,
  tier,
  steps: [
    grant('Stance', 'scene', {
      ...rules,
      reminder: [`${name}.`, rules.reminder].filter(Boolean).join(' '),
      ends: ['last-hp'],
      abilities: [...abilities.map((each) => ({ name, ...each })), ENDS_ON_SEVERE],
    }),
  ],
});

const stressOrFocus = (name: string, ability: Ability): Ability[] => [
  { ...ability, name: `${name}, for Stress`, cost: { stress: 1 } },
  { ...ability, name: `${name}, for Focus`, ...A_FOCUS },
];

const STANCES = [
  ...TRAITS.map((trait) =>
    stance(`Favored: ${capitalise(trait)}`, 1, { passives: [mod('damage', per(trait))] }),
  ),
  stance('Invigorating', 1, {
    abilities: [
      auto('damage', ['attack'], {
        steps: [chance(dice('d4'), 4, [tokensOn(FOCUS, 1)])],
      }),
    ],
  }),
  stance('Quick', 1, {
    abilities: stressOrFocus('Quick', offer('rolled', ['attack'], { modifiers: [mod('spread')] })),
  }),
  stance('Reliable', 1, { passives: [mod('bonus', 1, { on: ['attack'] })] }),
  stance('Aggressive', 2, {
    passives: [mod('evasion', -1), mod('drop-lowest', 1, { on: ['attack'] })],
  }),
  stance('Anchored', 2, { reminder: 'Nothing shifts you.', passives: [mod('thresholds', 2)] }),
  stance('Defensive', 2, {
    byHand: 'A foe in Melee attacks you with disadvantage, or marks a Stress.',
  }),
  stance('Otherworldly', 2, {
    abilities: [
      offer('damage', ['attack', 'physical'], { modifiers: [mod('as-magic')] }),
      offer('damage', ['attack', 'magic'], { modifiers: [mod('as-physical')] }),
    ],
  }),
  stance('Grappling', 3, {
    abilities: stressOrFocus(
      'Grappling',
      offer('rolled', ['attack', 'melee', 'success'], {
        options: [
          { name: 'Restrain', steps: [them(RESTRAINED)] },
          { name: 'Throw', steps: [remind('They land within Close range.')] },
        ],
      }),
    ),
  }),
  stance('Scary', 3, {
    abilities: [auto('damage', ['attack'], { steps: [them(mark('stress'))] })],
  }),
  stance('Stable', 3, {
    abilities: [
      offer('taking', ['no-armor-marked'], {
        modifiers: [mod('less-severe')],
        ...A_FOCUS,
      }),
    ],
  }),
  stance('Vigilant', 3, {
    abilities: [
      offer('attacked', [], { cost: { stress: 1 }, modifiers: [mod('evasion', dice('d6'))] }),
    ],
  }),
  stance('Crushing', 4, {
    abilities: [offer('dealt', ['severe'], { cost: { hope: 1 }, steps: [them(mark('hp'))] })],
  }),
  stance('Exacting', 4, { passives: [mod('ones-count', 0)] }),
  stance('Honed', 4, {
    abilities: [offer('roll', ['attack'], { modifiers: [mod('extra-die')], ...A_FOCUS })],
  }),
  stance('Isolating', 4, {
    reminder: 'Nobody else may be Very Close to you or your target.',
    abilities: [offer('roll', ['attack'], { modifiers: [mod('advantage')] })],
  }),
];

/** With a d4, and with the larger die that its holder says they have advanced to. */
function combos(name: string, price: Pick<Ability, 'cost' | 'pool'>): Ability[] {
  const combo = (die: DieSides) =>
    offer('damage', ['attack', 'melee'], { ...price, modifiers: [mod('combo', { die })] });
  return [
    { ...combo(4), name },
    action({
      name: `Raise the die of ${name}`,
      options: ([6, 8, 10] satisfies DieSides[]).map((die, at) => ({
        name: `d${die}`,
        tier: at + 2,
        steps: [
          grant(`Raised ${name}`, 'ended', {
            isPermanent: true,
            reminder: 'Choose it in place of the d4.',
            abilities: [{ ...combo(die), name: `${name}: d${die}` }],
          }),
        ],
      })),
    }),
  ];
}

export const BRAWLER: BuiltInClass = {
  name: 'Brawler',
  domains: ['Bone', 'Valor'],
  evasion: 10,
  hp: 6,
  hopeFeature: able(
    'Square Up',
    action({ cost: THREE_HOPE, target: foe('close'), steps: [them(VULNERABLE)] }),
  ),
  features: [
    feature('Weaponless', {
      passives: [mod('evasion', 1, { when: 'weaponless' })],
      abilities: [
        withAnyTrait('Brawler’s Strike', (trait) =>
          action({
            while: 'weaponless',
            target: foe('melee'),
            roll: { trait },
            modifiers: [mod('damage', dice('d6', 'proficiency'))],
            steps: [damage(dice('d8', 'proficiency'), 'physical')],
          }),
        ),
      ],
    }),
    feature('Combo Strike', {
      reminder: 'Your Combo Die is a d4. Once a tier, an advancement can make it a size larger.',
      abilities: combos('Combo Strike', { cost: { stress: 1 } }),
    }),
  ],
  items: ['Mentor’s hand wraps', 'Book on a secret hobby'],
  suggested: { traits: [], weapons: [], armor: '' },
  subclasses: [
    {
      name: 'Juggernaut',
      spellcast: null,
      foundation: [
        passive('Juggernaut', mod('severe', 3)),
        able(
          'Overwhelm',
          offer('rolled', ['attack', 'success'], {
            cost: { hope: 1 },
            options: [
              { name: 'Stress', steps: [them(mark('stress'))] },
              { name: 'Throw', steps: [remind('They land within Close range.')] },
            ],
          }),
        ),
      ],
      specialization: [
        able(
          'Surrounded',
          offer('rolled', ['attack', 'melee'], {
            cost: { hope: 1 },
            repeats: ANY,
            modifiers: [mod('spread')],
          }),
        ),
        feature('Eye for an Eye', {
          reminder: 'Only against a foe in Melee.',
          abilities: [
            offer('struck', ['wounded'], {
              cost: { stress: 1 },
              limit: { per: 'rest' },
              steps: [them(mark('hp', per('marked')))],
            }),
          ],
        }),
      ],
      mastery: [
        feature('Pummeljoy', {
          passives: [mod('extra-die', 1, { on: ['attack', 'melee', 'critical'] })],
          abilities: [
            auto('rolled', ['attack', 'melee', 'critical'], {
              steps: [gain('hope'), clear('stress')],
            }),
          ],
        }),
        able(
          'Not Done Yet',
          auto('taking', ['severe'], { steps: [choice('Not Done Yet', hopeOrStress())] }),
        ),
      ],
    },
    {
      name: 'Martial Artist',
      spellcast: null,
      foundation: [
        feature(FOCUS, {
          reminder:
            'Its tokens are your Focus. You know two stances, and learn one with each level.',
          passives: [mod('holds-tokens', 6)],
          abilities: [
            action({
              name: 'Refocus',
              limit: { per: 'rest' },
              steps: [setTokens(highest(dice('d6', 'instinct')))],
            }),
            action({ name: 'Shift stance', cost: { tokens: 1 }, options: STANCES }),
          ],
        }),
      ],
      specialization: [
        able(
          'Keen Defenses',
          offer('attacked', [], { modifiers: [mod('evasion', per('tier'))], ...A_FOCUS }),
        ),
        able(
          'Focus Cannon',
          action({
            target: foe('far'),
            roll: { trait: 'instinct' },
            steps: [damage(dice('d20+3', 'proficiency'), 'magic')],
            ...A_FOCUS,
          }),
        ),
      ],
      mastery: [
        able(
          'Limit Breaker',
          action({
            limit: { per: 'rest' },
            steps: [
              remind('An impossible athletic feat, with no roll.'),
              gain('hope'),
              clear('stress'),
            ],
          }),
        ),
        able(
          'Flow State',
          action({ name: 'Shift stance, for Stress', cost: { stress: 1 }, options: STANCES }),
          ...combos('Focused Combo', A_FOCUS),
        ),
      ],
    },
  ],
};
