import {
  action,
  auto,
  chance,
  dice,
  gain,
  grant,
  lose,
  mark,
  offer,
  per,
  remind,
  them,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import {
  act,
  again,
  countdown,
  due,
  leftToGm,
  ONCE_A_SCENE,
  passive,
  pcs,
  react,
  resist,
  resistant,
} from '../write';
import { nextPhase, summonOneOf, TIER_3_MINIONS, wayOut } from './shared';

export const socials = (): StatBlock[] => [
  {
    name: 'Catrin',
    tier: 3,
    type: 'social',
    about: 'A skeleton in finery, who wants every eye and every coin.',
    difficulty: 17,
    thresholds: [20, 32],
    hp: 5,
    stress: 6,
    attack: ['Spirit Flame', '+3', 'far', '3d8+5', 'magic'],
    experiences: { Opulence: 2, Storyteller: 2 },
    features: [
      passive(
        'Attracted to Wealth',
        'Anyone with a bag of gold or more has advantage on Presence rolls to sway it.',
      ),
      act(
        'The Weight of Opulence',
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [
            resist('instinct', [
              grant('The Weight of Opulence', 'scene', {
                reminder: 'Pay once for each bag of gold that you carry.',
                abilities: [
                  action({
                    name: 'Pay for a bag',
                    steps: [when(['no-hope'], [mark('stress')], [lose('hope')])],
                  }),
                  wayOut('All paid'),
                ],
              }),
            ]),
          ],
        }),
        'Aim it at whoever has the most gold.',
      ),
      react(
        'Expensive Failure',
        offer('pc-rolled', ['action', 'failed'], {
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [them(lose('gold'))],
        }),
      ),
    ],
  },
  {
    name: 'Monarch',
    tier: 3,
    type: 'social',
    about: 'A crowned head with a realm to command and a legacy to secure.',
    difficulty: 16,
    thresholds: [16, 32],
    hp: 6,
    stress: 5,
    attack: ['Warhammer', '+0', 'melee', '3d6+3', 'physical'],
    experiences: { History: 3, Nobility: 3 },
    features: [
      act(
        'Execute Them!',
        action({ steps: [lose('fear', per('pcs'))] }),
        'Only if you have that much Fear. The party is condemned. A Presence success wins a special trial, such as by combat.',
      ),
      act(
        'Crownsguard',
        action({
          cost: { stress: 1 },
          limit: ONCE_A_SCENE,
          options: summonOneOf(TIER_3_MINIONS, 6),
        }),
        'They appear at Close range.',
      ),
      react(
        'Casus Belli',
        action({ cost: { fear: 1 }, steps: [countdown(8, { kind: 'long-term' })] }),
        due('fired', [], {
          steps: [
            gain('fear', dice('1d4')),
            remind('The Monarch has a pretext for war, and the backing to wage it.'),
          ],
        }),
        'Once their wish for war is known.',
      ),
    ],
  },
  {
    name: 'Pain Priest',
    tier: 3,
    type: 'social',
    about: 'A cleric from elsewhere, who studies agony and bliss on the curious.',
    difficulty: 16,
    thresholds: [16, 32],
    hp: 6,
    stress: 5,
    attack: ['Torture Implements', '+0', 'melee', '3d6+4', 'physical'],
    experiences: { Experimentation: 4 },
    features: [
      act(
        'Walk Between Worlds',
        action({ cost: { stress: 1 }, steps: [again] }),
        'It reappears anywhere in Very Far range.',
      ),
      react(
        'Pleasure and Pain',
        ...(
          [
            ['pc-struck', 'wounded'],
            ['pc-rolled', 'action', 'with-hope'],
          ] as const
        ).map(([moment, ...tags]) =>
          due(moment, tags, {
            steps: [
              chance(dice('1d8'), 8, [
                gain('fear', dice('1d6')),
                remind(
                  'It drags the nearest PC through a portal, which stays open until its next spotlight or its defeat.',
                ),
              ]),
            ],
          }),
        ),
        'Whenever a PC in Close range gains Hope or marks HP.',
      ),
    ],
  },
  {
    name: 'Shapeshifting Fiend',
    tier: 3,
    type: 'social',
    about: 'Something wicked in a friend’s face, which turns allies on each other.',
    difficulty: 17,
    thresholds: [20, 32],
    hp: 4,
    stress: 8,
    attack: ['Hidden Blade', '+3', 'melee', '3d8+3', 'physical'],
    experiences: { Manipulate: 3, Mimic: 2 },
    features: [
      passive('Fiendish Nature', resistant('magic'), 'It sees through illusions.'),
      act(
        'Impersonate',
        action({
          cost: { fear: 1 },
          steps: [
            grant('Borrowed face', 'ended', {
              reminder:
                'It looks like a humanoid that it has met. A PC who cares for that person must pass to attack it.',
              abilities: [
                action({
                  name: 'Strike a loved one',
                  target: pcs(),
                  steps: [resist('instinct', [mark('stress'), remind('The attack fails.')])],
                }),
              ],
            }),
          ],
        }),
      ),
      act(
        'Turn Invisible',
        action({
          cost: { stress: 1 },
          steps: [
            grant('Invisible', 'scene', { conditions: ['Hidden'], ends: ['action', 'damaged'] }),
          ],
        }),
      ),
      leftToGm(
        react('Backhanded Guidance', offer('pc-rolled', ['action'], { cost: { stress: 1 } })),
        'Add 1d6 to that roll’s Fear die.',
      ),
      react(
        'Exposed! (Phase Change)',
        action({ steps: [nextPhase('Shapeshifting Fiend Revealed')] }),
        auto('dying', [], { steps: [nextPhase('Shapeshifting Fiend Revealed')] }),
        'Use it if the PCs learn what it is.',
      ),
    ],
  },
];
