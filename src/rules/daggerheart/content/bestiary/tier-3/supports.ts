import { ANY } from '../../../abilities/amount';
import {
  action,
  ally,
  clear,
  damage,
  dice,
  gain,
  grant,
  lose,
  mark,
  mod,
  offer,
  per,
  remind,
  them,
  tokensOn,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import { act, attack, breakFree, held, passive, pcs, react, resist, spotlight } from '../write';
import { disadvantageOn, mount, onArrival } from './shared';

export const supports = (): StatBlock[] => [
  {
    name: 'Demon of Avarice',
    tier: 3,
    type: 'support',
    about: 'A horned lord hung with treasure, who puts a price on everything.',
    difficulty: 17,
    thresholds: [15, 29],
    hp: 6,
    stress: 5,
    attack: ['Hungry Maw', '+2', 'melee', '3d6+5', 'magic'],
    experiences: { Manipulation: 3 },
    features: [
      passive(
        'Money Talks',
        onArrival(tokensOn('Numbers Must Go Up', per('pcs'))),
        action({
          name: 'Take a bribe',
          target: pcs(),
          steps: [them(lose('gold')), tokensOn('Numbers Must Go Up', 1)],
        }),
        action({
          name: 'Sell back an HP',
          target: pcs(),
          steps: [them(lose('gold')), them(clear('hp')), tokensOn('Numbers Must Go Up', 1)],
        }),
        'Attacks on it have disadvantage without a bribe. It sells back only HP that its standard attack has just marked.',
      ),
      passive(
        'Numbers Must Go Up',
        mod('holds-tokens', ANY),
        mod('bonus', per('tokens'), { on: ['attack'] }),
        'Each token is a handful of its gold.',
      ),
      act(
        'Money Is Time',
        action({ cost: { fear: 1 }, steps: [spotlight(dice('1d4+1'))] }),
        action({
          name: 'Pay in gold',
          cost: { tokens: 3 },
          pool: 'Numbers Must Go Up',
          steps: [spotlight(dice('1d4+1'))],
        }),
      ),
    ],
  },
  {
    name: 'Fellmounted Shadow King',
    tier: 3,
    type: 'support',
    about: 'A dead king on a winged eel, who hunts relics for a darker master.',
    difficulty: 15,
    thresholds: [24, 38],
    hp: 8,
    stress: 5,
    attack: ['Cursed Lance', '+4', 'close', '3d10+6', 'magic'],
    experiences: { Seeker: 3 },
    features: [
      mount('Fellmount'),
      passive(
        'Light and Shadow',
        offer('roll', ['attack'], { modifiers: [mod('advantage')] }),
        offer('roll', ['attack'], { name: 'In bright light', modifiers: [mod('disadvantage')] }),
        'The advantage is for shadow or darkness.',
      ),
      passive(
        'Relic Hunter',
        offer('roll', ['attack'], { modifiers: [mod('advantage')] }),
        'Against a PC with a magic weapon or magic armor equipped.',
      ),
      act(
        'Hellsong',
        action({
          cost: { fear: 2 },
          target: pcs('far', ANY),
          steps: [
            resist(
              'presence',
              [mark('stress'), when(['no-hope'], [gain('fear', 2)], [lose('hope')])],
              [mark('stress')],
              18,
            ),
          ],
        }),
      ),
      react(
        'Air Support',
        action({
          cost: { fear: 1 },
          limit: { per: 'scene', count: 3 },
          target: ally('far'),
          steps: [
            them(
              grant('Air Support', 'scene', {
                ends: ['attack'],
                passives: [mod('advantage', 1, { on: ['attack'] })],
              }),
            ),
          ],
        }),
        'When an ally misses. It makes that attack again.',
      ),
    ],
  },
  {
    name: 'Greater Water Elemental',
    tier: 3,
    type: 'support',
    about: 'A wave with a will, which scatters foes and drowns them.',
    difficulty: 17,
    thresholds: [17, 34],
    hp: 5,
    stress: 5,
    attack: ['Crashing Wave', '+3', 'very-close', '3d4+1', 'magic'],
    features: [
      act(
        'Water Jet',
        attack({
          cost: { stress: 1 },
          target: pcs('very-close'),
          steps: [
            damage(dice('2d4+7'), 'physical'),
            them(
              grant('Drenched', 'scene', {
                ends: ['action'],
                passives: [disadvantageOn('action')],
              }),
            ),
          ],
          failure: [them(mark('stress'))],
        }),
      ),
      act(
        'Drowning Embrace',
        attack({
          cost: { fear: 1 },
          target: pcs('very-close', ANY),
          steps: [held('Drowning', ['Restrained', 'Vulnerable'], ['strength', 'instinct'])],
        }),
      ),
      react(
        'High Tide',
        offer('damage', ['weapon'], {
          cost: { stress: 1 },
          steps: [remind('The target is washed back to Close range.')],
        }),
      ),
    ],
  },
  {
    name: 'Vault Guardian Gaoler',
    tier: 3,
    type: 'support',
    about: 'A walking cell that collects intruders.',
    difficulty: 16,
    thresholds: [19, 33],
    hp: 5,
    stress: 3,
    attack: ['Body Bash', '+2', 'very-close', '3d6+2', 'physical'],
    features: [
      passive(
        'Blocking Shield',
        'Attacks on it from Melee range have disadvantage, unless they come from inside it.',
      ),
      act(
        'Lock Up',
        attack({
          cost: { stress: 1 },
          target: pcs('very-close'),
          steps: [
            them(
              grant('Locked up', 'scene', {
                conditions: ['Restrained'],
                reminder: 'You can attack only the Gaoler.',
                abilities: breakFree(['strength'], 18),
              }),
            ),
          ],
        }),
      ),
    ],
  },
];
