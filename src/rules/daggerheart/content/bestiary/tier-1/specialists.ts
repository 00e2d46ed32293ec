import { ANY } from '../../../abilities/amount';
import {
  action,
  auto,
  damage,
  dice,
  end,
  gain,
  grant,
  halfDamage,
  lose,
  mark,
  mod,
  offer,
  party,
  remind,
  them,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import { act, attack, due, ONCE_A_SCENE, passive, pcs, react, resist, summon } from '../write';
import { afflict, afterRoll, ghostly, inflict } from './shared';

// Ranged, support and social adversaries.

export const specialists = (): StatBlock[] => [
  {
    name: 'Archer Guard',
    tier: 1,
    type: 'ranged',
    about: 'A town bowman who wants you stopped and the shift over.',
    difficulty: 10,
    thresholds: [4, 8],
    hp: 3,
    stress: 2,
    attack: ['Longbow', '+1', 'far', '1d8+3', 'physical'],
    experiences: { 'Local Knowledge': 3 },
    features: [
      act(
        'Hobbling Shot',
        attack({
          successCost: { stress: 1 },
          target: pcs('far'),
          steps: [
            damage(dice('1d12+3'), 'physical'),
            them(
              when(
                ['wounded'],
                [
                  grant('Hobbled by an Arrow', 'ended', {
                    ends: ['hp-cleared'],
                    passives: [mod('disadvantage', 1, { on: ['agility'] })],
                  }),
                ],
              ),
            ),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Courtier',
    tier: 1,
    type: 'social',
    about: 'An overdressed climber who rises by making others fall.',
    difficulty: 12,
    thresholds: [4, 8],
    hp: 3,
    stress: 4,
    attack: ['Daggers', '-4', 'melee', '1d4+2', 'physical'],
    experiences: { Socialite: 3 },
    features: [
      act(
        'Mockery',
        action({
          cost: { stress: 1 },
          target: pcs('close'),
          steps: [
            resist(
              'presence',
              [mark('stress', 2), inflict('Mocked', 'Vulnerable', 'scene')],
              [],
              14,
            ),
          ],
        }),
      ),
      act(
        'Scapegoat',
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [
            remind('A crowd, or someone who matters, now blames the target for their troubles.'),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Jagged Knife Hexer',
    tier: 1,
    type: 'support',
    about: 'The gang’s charm-hung curse worker, who sours luck for pay.',
    difficulty: 13,
    thresholds: [5, 9],
    hp: 4,
    stress: 4,
    attack: ['Staff', '+2', 'far', '1d6+2', 'magic'],
    experiences: { 'Magical Knowledge': 2 },
    features: [
      act(
        'Curse',
        action({ target: pcs('far'), steps: [afflict('Cursed', 'temporary')] }),
        offer('pc-rolled', ['with-hope', 'action'], {
          name: 'Turn it to Fear',
          against: 'Cursed',
          cost: { stress: 1 },
          target: pcs(),
          steps: [them(lose('hope')), gain('fear')],
        }),
        'Turning a roll takes back its Hope, so return it if they were full. The spotlight, countdowns and other features still treat it as with Hope: put them right.',
      ),
      act(
        'Chaotic Flux',
        attack({
          successCost: { stress: 1 },
          target: pcs('very-close', 3),
          steps: [damage(dice('2d6+3'), 'magic')],
        }),
      ),
    ],
  },
  {
    name: 'Jagged Knife Sniper',
    tier: 1,
    type: 'ranged',
    about: 'The gang’s archer, who shoots from cover and moves on.',
    difficulty: 13,
    thresholds: [4, 7],
    hp: 3,
    stress: 2,
    attack: ['Shortbow', '-1', 'far', '1d10+2', 'physical'],
    experiences: { Stealth: 2 },
    features: [
      passive('Unseen Strike', mod('instead', dice('1d10+4'), { on: ['weapon', 'from-hiding'] })),
    ],
  },
  {
    name: 'Merchant',
    tier: 1,
    type: 'social',
    about: 'A well-dressed trader who means to come out ahead.',
    difficulty: 12,
    thresholds: [4, 8],
    hp: 3,
    stress: 3,
    attack: ['Club', '-4', 'melee', '1d4+1', 'physical'],
    experiences: { 'Shrewd Negotiator': 3 },
    features: [
      passive(
        'Preferential Treatment',
        'A successful Presence Roll against it earns a discount. A failure raises its prices, and gives disadvantage on later Presence Rolls against it.',
      ),
      passive(
        'The Runaround',
        afterRoll(['presence'], them(mark('stress'))),
        'When a Presence Roll against it comes to 14 or less.',
      ),
    ],
  },
  {
    name: 'Petty Noble',
    tier: 1,
    type: 'social',
    about: 'A small lord with a large opinion of what is owed to them.',
    difficulty: 14,
    thresholds: [6, 10],
    hp: 3,
    stress: 5,
    attack: ['Rapier', '-3', 'melee', '1d6+1', 'physical'],
    experiences: { Aristocrat: 3 },
    features: [
      passive('My Land, My Rules', 'On its own land, social actions against it have disadvantage.'),
      act(
        'Guards, Seize Them!',
        action({
          cost: { stress: 1 },
          limit: ONCE_A_SCENE,
          steps: [summon('Bladed Guard', dice('1d4'))],
        }),
        'They arrive at Far range.',
      ),
      act(
        'Exile',
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [
            party(
              grant('Exiled', 'ended', {
                reminder: 'For social rolls in the Noble’s lands.',
                abilities: [offer('roll', [], { modifiers: [mod('disadvantage')] })],
              }),
            ),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Poltergeist',
    tier: 1,
    type: 'ranged',
    about: 'A spiteful spirit that gets into the furniture and throws it.',
    difficulty: 9,
    thresholds: [4],
    hp: 2,
    stress: 2,
    attack: ['Thrown Object', '-1', 'far', '1d6+3', 'physical'],
    experiences: { Spooky: 3 },
    features: [
      ghostly('Specter'),
      act(
        'Possessor',
        action({
          cost: { stress: 1 },
          steps: [
            grant('Possessing', 'scene', {
              reminder: 'The next damage destroys the object instead.',
              abilities: [
                auto('taking', [], { modifiers: [mod('negate')] }),
                due('struck', [], { name: 'Expelled', steps: [end()] }),
              ],
            }),
          ],
        }),
        'A mundane object in Close range.',
      ),
      act(
        'Ghost Storm',
        action({
          cost: { fear: 1 },
          target: pcs('very-close', ANY),
          steps: [resist('agility', [damage(dice('1d12+2'), 'physical')], [halfDamage])],
        }),
      ),
    ],
  },
  {
    name: 'Skeleton Archer',
    tier: 1,
    type: 'ranged',
    about: 'Brittle bones with a bow, aiming at whoever is busy.',
    difficulty: 9,
    thresholds: [4, 7],
    hp: 3,
    stress: 2,
    attack: ['Shortbow', '+2', 'far', '1d8+1', 'physical'],
    features: [
      passive(
        'Opportunist',
        offer('damage', [], { modifiers: [mod('double')] }),
        'When the target has two adversaries or more in Very Close range.',
      ),
      act(
        'Deadly Shot',
        attack({
          successCost: { stress: 1 },
          target: pcs('far'),
          steps: [damage(dice('3d4+8'), 'physical')],
        }),
        'Only against a Vulnerable target.',
      ),
    ],
  },
  {
    name: 'Yufo',
    tier: 1,
    type: 'social',
    about: 'A jellyfish from outside time, trading in futures and feeding on feelings.',
    difficulty: 14,
    thresholds: [6, 10],
    hp: 3,
    stress: 5,
    attack: ['Tentacle Lash', '-3', 'very-close', '1d6+3', 'physical'],
    experiences: { Secrets: 3, 'Floating Oddity': 3 },
    features: [
      passive('Telepathic', 'It speaks mind to mind, out to Very Far range.'),
      passive('Psychic Strongbox', 'Nothing can sway its thoughts or feelings.'),
      act(
        'Glitch Wave',
        action({
          cost: { fear: 1 },
          target: pcs('close', 3),
          steps: [
            resist('instinct', [
              grant('Desynced', 'ended', {
                reminder: 'A downtime move to ground yourself ends it.',
                passives: [mod('disadvantage', 1, { on: ['instinct'] })],
              }),
            ]),
          ],
        }),
      ),
      react(
        'Temporal Corrosion',
        offer('damage', ['weapon'], {
          cost: { stress: 1 },
          steps: [
            them(
              grant('Corroded by Time', 'ended', {
                reminder: 'A downtime move to repair your armor ends it.',
                passives: [mod('thresholds', -2)],
              }),
            ),
          ],
        }),
      ),
    ],
  },
];
