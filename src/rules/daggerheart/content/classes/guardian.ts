import {
  action,
  auto,
  byTier,
  clear,
  end,
  foe,
  grant,
  mark,
  mod,
  offer,
  per,
  them,
  tokens,
  when,
} from '../../abilities/write';
import { feature, type BuiltInClass } from '../entry';
import { able, passive, THREE_HOPE } from './shared';

const UNSTOPPABLE = grant('Unstoppable', 'scene', {
  tokens: { amount: 1 },
  passives: [
    mod('holds-tokens', byTier(4, 4, 6, 6)),
    mod('damage', per('tokens')),
    mod('less-severe', 1, { on: ['physical'] }),
    mod('unhindered', 1, { names: ['Restrained', 'Vulnerable'] }),
  ],
  abilities: [auto('dealt', ['wounded'], { steps: [when(['tokens-full'], [end()], [tokens(1)])] })],
});

export const GUARDIAN: BuiltInClass = {
  name: 'Guardian',
  domains: ['Blade', 'Valor'],
  evasion: 9,
  hp: 7,
  hopeFeature: able('Frontline Tank', action({ cost: THREE_HOPE, steps: [clear('armor', 2)] })),
  features: [able('Unstoppable', action({ limit: { per: 'long-rest' }, steps: [UNSTOPPABLE] }))],
  items: ['Mentor’s totem', 'Secret key'],
  suggested: { traits: [1, 2, -1, 0, 1, 0], weapons: ['Battleaxe'], armor: 'Chainmail Armor' },
  subclasses: [
    {
      name: 'Stalwart',
      spellcast: null,
      foundation: [
        passive('Unwavering', mod('thresholds', 1)),
        able(
          'Iron Will',
          offer('taking', ['physical', 'armor-marked'], {
            cost: { armor: 1 },
            modifiers: [mod('less-severe')],
          }),
        ),
      ],
      specialization: [
        passive('Unrelenting', mod('thresholds', 2)),
        feature('Partners-in-Arms', {
          reminder: 'For a Very Close ally.',
          abilities: [
            offer('ally-taking', [], { cost: { armor: 1 }, modifiers: [mod('less-severe')] }),
          ],
        }),
      ],
      mastery: [
        passive('Undaunted', mod('thresholds', 3)),
        feature('Loyal Protector', {
          reminder: 'For a Close ally who is down to 2 HP. You end up beside them.',
          abilities: [
            offer('ally-taking', [], { cost: { stress: 1 }, modifiers: [mod('intercept')] }),
          ],
        }),
      ],
    },
    {
      name: 'Vengeance',
      spellcast: null,
      foundation: [
        passive('At Ease', mod('stress')),
        feature('Revenge', {
          reminder: 'Only against a foe in Melee.',
          abilities: [offer('struck', [], { cost: { stress: 2 }, steps: [them(mark('hp'))] })],
        }),
      ],
      specialization: [
        feature('Act of Reprisal', {
          reminder: 'For your next hit on a foe that has hurt an ally in Melee range.',
          abilities: [offer('damage', ['attack'], { modifiers: [mod('extra-die')] })],
        }),
      ],
      mastery: [
        able(
          'Nemesis',
          action({
            cost: { hope: 2 },
            target: foe(),
            steps: [
              them(grant('Prioritized', 'rest', { isSole: true, conditions: ['Prioritized'] })),
              grant('Nemesis', 'rest', {
                reminder: 'Only against the foe that you Prioritized.',
                abilities: [offer('rolled', ['attack'], { modifiers: [mod('swap-dice')] })],
              }),
            ],
          }),
        ),
      ],
    },
  ],
};
