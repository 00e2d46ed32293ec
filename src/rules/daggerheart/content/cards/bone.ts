import type { Step } from '../../abilities/ability';
import { ANY, type Amount } from '../../abilities/amount';
import {
  action,
  ally,
  auto,
  byHand,
  casters,
  chance,
  clear,
  dice,
  end,
  foe,
  gain,
  grant,
  lose,
  mod,
  offer,
  per,
  remind,
  setTokens,
  them,
  weaponDamage,
  when,
} from '../../abilities/write';
import { card, type BuiltInCard } from '../entry';

const EXPERIENCE_BONUSES = [2, 3, 4, 5, 6, 7, 8];

/** More damage in the next blow. `exposed` throws no dice, so they are thrown as its tokens. */
export const extraDamage = (name: string, amount: Amount): Step =>
  grant(name, 'scene', {
    ends: ['damaged'],
    tokens: amount,
    passives: [mod('exposed', per('tokens'))],
  });

export const bone = (): BuiltInCard[] => [
  card('Deft Maneuvers', 1, 0, {
    reminder: 'Dash as far as Far range, with no roll.',
    abilities: [
      action({
        cost: { stress: 1 },
        limit: { per: 'rest' },
        steps: [
          grant('Deft Maneuvers', 'scene', {
            ends: ['action'],
            reminder: 'Only for an attack, at once, on a foe that you stopped beside.',
            passives: [mod('bonus', 1, { on: ['attack'] })],
          }),
        ],
      }),
    ],
  }),
  card('I See It Coming', 1, 1, {
    reminder: 'Only against an attack from outside Melee range.',
    abilities: [
      offer('attacked', [], { cost: { stress: 1 }, modifiers: [mod('evasion', dice('d4'))] }),
    ],
  }),
  card('Untouchable', 1, 1, { passives: [mod('evasion', per('half-agility'))] }),
  card('Ferocity', 2, 2, {
    abilities: [
      offer('dealt', ['wounded'], {
        cost: { hope: 2 },
        steps: [
          grant('Ferocity', 'ended', {
            ends: ['attacked'],
            passives: [mod('evasion', casters(per('marked')))],
          }),
        ],
      }),
    ],
  }),
  card('Strategic Approach', 2, 1, {
    reminder:
      'Pick one, the first time you close on a foe and attack. An ally must be beside that foe.',
    passives: [mod('holds-tokens', per('knowledge', 1, 1))],
    abilities: [
      offer('roll', ['attack'], {
        name: 'Strategic Approach: Advantage',
        cost: { tokens: 1 },
        modifiers: [mod('advantage')],
      }),
      offer('damage', ['attack'], {
        name: 'Strategic Approach: Damage',
        cost: { tokens: 1 },
        modifiers: [mod('damage', dice('d8'))],
      }),
      offer('rolled', ['attack'], {
        name: 'Strategic Approach: Steady an Ally',
        cost: { tokens: 1 },
        target: ally(),
        steps: [them(clear('stress'))],
      }),
      auto('long-rest', [], { steps: [setTokens(per('knowledge', 1, 1))] }),
    ],
  }),
  card('Brace', 3, 1, {
    abilities: [
      offer('taking', ['armor-marked'], {
        cost: { stress: 1, armor: 1 },
        modifiers: [mod('less-severe')],
      }),
    ],
  }),
  card('Tactician', 3, 1, {
    reminder: 'When you Help an Ally, you can lend one of your Experiences.',
    passives: [mod('hope-d20', 1, { on: ['tag-team'] })],
    abilities: [
      action({
        name: 'Lend an Experience',
        target: ally(),
        options: EXPERIENCE_BONUSES.map((bonus) => ({
          name: `+${bonus}`,
          steps: [
            them(
              grant('Tactician', 'scene', {
                ends: ['action'],
                abilities: [
                  offer('roll', ['action'], {
                    cost: { hope: 1 },
                    modifiers: [mod('bonus', bonus)],
                  }),
                ],
              }),
            ),
          ],
        })),
      }),
    ],
  }),
  card('Boost', 4, 1, {
    reminder:
      'Spring off a willing ally within Close range, and land beside a target within Far range.',
    abilities: [
      offer('roll', ['attack'], {
        cost: { stress: 1 },
        modifiers: [mod('advantage'), mod('damage', dice('d10'))],
      }),
    ],
  }),
  card('Redirect', 4, 1, {
    reminder: 'Only for an attack from outside Melee range.',
    abilities: [
      offer('missed', [], {
        steps: [
          chance(dice('d6', 'proficiency'), 6, [
            grant('Redirect', 'scene', {
              ends: ['action'],
              abilities: [
                action({
                  name: 'Turn the Attack',
                  cost: { stress: 1 },
                  steps: [
                    byHand('The GM deals that attack’s damage to a foe within Very Close range.'),
                    end(),
                  ],
                }),
              ],
            }),
          ]),
        ],
      }),
    ],
  }),
  card('Know Thy Enemy', 5, 1, {
    abilities: [
      action({
        target: foe(),
        roll: { trait: 'instinct' },
        successCost: { hope: 1 },
        steps: [
          remind(
            'Learn one: HP and Stress left, Difficulty and thresholds, tactics and damage, or features and Experiences.',
          ),
        ],
      }),
      offer('rolled', ['own', 'success'], {
        name: 'Know Thy Enemy: Remove a Fear',
        cost: { stress: 1 },
        steps: [lose('fear')],
      }),
    ],
  }),
  card('Signature Move', 5, 1, {
    reminder: 'The action must include the move that you are known for.',
    abilities: [
      offer('roll', ['action'], {
        limit: { per: 'rest' },
        modifiers: [mod('hope-d20')],
        steps: [setTokens(1)],
      }),
      // The token carries the choice past the throw, to when the outcome is known.
      auto('rolled', ['action'], {
        while: 'holding-tokens',
        steps: [when(['success'], [clear('stress')]), setTokens(0)],
      }),
    ],
  }),
  card('Rapid Riposte', 6, 0, {
    reminder: 'Only against an attacker in Melee range. It uses your primary weapon.',
    abilities: [offer('missed', [], { cost: { stress: 1 }, steps: [weaponDamage()] })],
  }),
  card('Recovery', 6, 1, {
    passives: [mod('long-move')],
    abilities: [
      action({
        cost: { hope: 1 },
        target: ally(),
        steps: [them(grant('Recovery', 'rest', { passives: [mod('long-move')] }))],
      }),
    ],
  }),
  card('Bone-Touched', 7, 2, {
    passives: [mod('agility', 1, { when: 'touched' })],
    abilities: [
      offer('attacked', [], {
        while: 'touched',
        cost: { hope: 3 },
        limit: { per: 'rest' },
        modifiers: [mod('negate')],
      }),
    ],
  }),
  card('Cruel Precision', 7, 1, {
    passives: [mod('damage', per('finesse-or-agility'), { on: ['weapon'] })],
  }),
  card('Breaking Blow', 8, 3, {
    abilities: [
      // Offered once the damage has landed, so that this attack does not use it up.
      offer('dealt', ['attack'], {
        cost: { stress: 1 },
        steps: [
          them(
            grant('Breaking Blow', 'ended', {
              abilities: [
                auto('struck', ['action'], {
                  steps: [extraDamage('Broken Guard', dice('2d12')), end()],
                }),
              ],
            }),
          ),
        ],
      }),
    ],
  }),
  card('Wrangle', 8, 1, {
    abilities: [
      action({
        target: foe('close', ANY),
        roll: { trait: 'agility' },
        successCost: { hope: 1 },
        steps: [
          remind('Shift them, and willing allies as near, to another spot within Close range.'),
        ],
      }),
    ],
  }),
  card('On the Brink', 9, 1, {
    passives: [mod('less-severe', 1, { on: ['minor'], when: 'wounded' })],
  }),
  card('Splintering Strike', 9, 3, {
    byHand:
      'The roll counts against every foe in reach. To share the damage out, add one more die to each further share.',
    abilities: [
      action({
        cost: { hope: 1 },
        limit: { per: 'long-rest', onSuccess: true },
        target: foe(),
        roll: { trait: 'weapon' },
        modifiers: [mod('extra-die')],
        steps: [weaponDamage()],
      }),
    ],
  }),
  card('Deathrun', 10, 1, {
    reminder: 'Run in a straight line, as far as Far range.',
    byHand:
      'The roll counts against every foe along the way. Each further one takes the same damage, less one more die.',
    abilities: [
      action({
        cost: { hope: 3 },
        target: foe('far'),
        roll: { trait: 'weapon' },
        modifiers: [mod('extra-die')],
        steps: [weaponDamage()],
      }),
    ],
  }),
  card('Swift Step', 10, 2, {
    abilities: [
      auto('missed', [], { steps: [when(['no-stress'], [gain('hope')], [clear('stress')])] }),
    ],
  }),
];
