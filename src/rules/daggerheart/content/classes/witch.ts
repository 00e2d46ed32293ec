import type { AbilityOption, Rules } from '../../abilities/ability';
import { ANY } from '../../abilities/amount';
import {
  action,
  auto,
  casters,
  chance,
  clear,
  dice,
  end,
  foe,
  friend,
  grant,
  mark,
  mod,
  offer,
  per,
  remind,
  setTokens,
  spellcast,
  them,
  tokens,
  when,
} from '../../abilities/write';
import { feature, type BuiltInClass } from '../entry';
import { able, choice, knack, THREE_HOPE } from './shared';

const CHARM = { cost: THREE_HOPE, modifiers: [mod('succeed'), mod('to-fear')] };
const HEX = casters(per('tier', -1));
const TALISMAN = { cost: { tokens: 1 }, modifiers: [mod('less-severe')] };

const phase = (name: string, rules: Rules): AbilityOption => ({
  name,
  steps: [grant('Lunar Phase', 'session', rules)],
});

const PHASE = choice('Take the moon’s phase', [
  phase('1: New', {
    abilities: [offer('taking', ['minor'], { cost: { hope: 1 }, modifiers: [mod('less-severe')] })],
  }),
  phase('2 or 3: Waxing', { passives: [mod('damage', 2)] }),
  phase('4: Full', { passives: [mod('thresholds', 3)] }),
  phase('5 or 6: Waning', { passives: [mod('evasion')] }),
]);

const GLAMOURED = grant('Glamoured', 'ended', {
  byHand:
    'A Close foe marks a Stress to attack you. When you mark an HP or deal damage, maintain it or end it.',
  abilities: [
    offer('roll', [], { name: 'Use your looks', modifiers: [mod('advantage')] }),
    action({
      name: 'Maintain the Glamour',
      cost: { stress: 1 },
      steps: [remind('The Glamour holds.')],
    }),
  ],
});

export const WITCH: BuiltInClass = {
  name: 'Witch',
  domains: ['Dread', 'Sage'],
  evasion: 10,
  hp: 6,
  hopeFeature: feature('Witch’s Charm', {
    reminder: 'It reaches an ally in Far range.',
    abilities: [
      offer('rolled', ['action', 'failed'], CHARM),
      offer('ally-rolled', ['action', 'failed'], CHARM),
    ],
  }),
  features: [
    feature('Hex', {
      reminder: 'You keep up as many Hexes as your Spellcast trait.',
      abilities: [
        action({
          cost: { stress: 1 },
          target: foe('far'),
          steps: [
            them(
              grant('Hexed', 'temporary', {
                conditions: ['Hexed'],
                passives: [mod('difficulty', HEX), mod('damage', HEX)],
              }),
            ),
          ],
        }),
      ],
    }),
    able(
      'Commune',
      action({
        limit: { per: 'long-rest' },
        steps: [
          chance(
            dice('d6', 'spellcast'),
            4,
            [
              remind(
                'Your answer is a sound or a sight. With a 6, you live through a whole scene.',
              ),
            ],
            [remind('Your answer is a taste, a smell or a feeling.')],
          ),
        ],
      }),
    ),
  ],
  items: ['Small, harmless pet', 'Scrying stone'],
  suggested: { traits: [], weapons: [], armor: '' },
  subclasses: [
    {
      name: 'Hedge Witch',
      spellcast: 'knowledge',
      foundation: [
        feature('Herbal Remedies', {
          reminder: 'Use it whenever a consumable clears HP or Stress for one of you.',
          abilities: [
            action({
              target: friend(),
              options: [
                { name: 'HP', steps: [them(clear('hp'))] },
                { name: 'Stress', steps: [them(clear('stress'))] },
              ],
            }),
          ],
        }),
        feature('Enchanted Talisman', {
          reminder: 'It guards only whoever holds it.',
          passives: [mod('holds-tokens', ANY)],
          abilities: [
            action({
              limit: { per: 'rest' },
              spend: { of: 'hope' },
              steps: [setTokens(per('spent'))],
            }),
            offer('taking', [], TALISMAN),
            offer('ally-taking', [], TALISMAN),
            auto('rest', [], { steps: [setTokens(0)] }),
          ],
        }),
      ],
      specialization: [
        able(
          'Walk Between Worlds',
          action({
            roll: spellcast(13),
            limit: { per: 'rest', onSuccess: true },
            successCost: { stress: 1 },
            steps: [
              grant('Between Worlds', 'scene', {
                tokens: per('spellcast'),
                passives: [mod('holds-tokens', per('spellcast'))],
                abilities: [
                  action({
                    name: 'Question a spirit',
                    cost: { tokens: 1 },
                    steps: [when(['no-tokens'], [end()])],
                  }),
                ],
              }),
            ],
          }),
        ),
        knack('Vexing Malison', 'your target is Hexed', 'attack'),
      ],
      mastery: [
        feature('Circle of Power', {
          byHand:
            'Take a token off for each action roll or evaded attack inside. With the last, or when you step out, end it for all.',
          passives: [mod('holds-tokens', per('spellcast'))],
          abilities: [
            action({
              limit: { per: 'rest' },
              target: friend('very-close', ANY),
              steps: [
                setTokens(per('spellcast')),
                them(
                  grant('Circle of Power', 'ended', {
                    reminder: 'Only inside the circle.',
                    passives: [
                      mod('thresholds', 2),
                      mod('evasion', 2),
                      mod('bonus', 2, { on: ['attack'] }),
                    ],
                  }),
                ),
              ],
            }),
          ],
        }),
      ],
    },
    {
      name: 'Moon Witch',
      spellcast: 'instinct',
      foundation: [able('Night’s Glamour', action({ roll: spellcast(13), steps: [GLAMOURED] }))],
      specialization: [
        able(
          'Moonbeam',
          action({
            limit: { per: 'session' },
            target: friend('close', ANY),
            steps: [
              them(
                grant('Moonbeam', 'scene', {
                  reminder: 'Only in the light, where illusions do not fool you.',
                  passives: [mod('bonus', 1, { on: ['spellcast'] })],
                }),
              ),
            ],
          }),
        ),
        feature('Ire of Pale Light', {
          reminder: 'Use it whenever a Hexed foe misses an attack.',
          abilities: [action({ target: foe('very-far'), steps: [them(mark('stress'))] })],
        }),
      ],
      mastery: [
        feature('Lunar Phases', {
          byHand: 'Its tokens are the die. Take the phase that they show.',
          passives: [mod('holds-tokens', 6)],
          abilities: [
            auto('session', [], { steps: [setTokens(dice('d6')), PHASE] }),
            action({
              name: 'Turn the moon',
              cost: { hope: 1 },
              limit: { per: 'rest' },
              steps: [when(['tokens-full'], [setTokens(1)], [tokens(1)]), PHASE],
            }),
          ],
        }),
      ],
    },
  ],
};
