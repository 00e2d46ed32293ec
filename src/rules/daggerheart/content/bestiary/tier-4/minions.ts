import { ANY } from '../../../abilities/amount';
import {
  action,
  auto,
  damage,
  dice,
  grant,
  lose,
  mark,
  per,
  them,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import { afflict, grip, poisonRoll, stressToAct, wayOut } from '../tier-3/shared';
import { act, attack, breakFree, due, groupAttack, minion, passive, pcs, summon } from '../write';
import { divineFlight } from './shared';

export const minions = (): StatBlock[] => [
  {
    name: 'Cephilith Hatchling',
    tier: 4,
    type: 'minion',
    about: 'A little squid in search of a skull to steep.',
    difficulty: 18,
    thresholds: [],
    hp: 1,
    stress: 1,
    attack: ['Barbed Suckers', '+3', 'melee', '9', 'physical'],
    experiences: { Psychic: 2 },
    features: [
      minion(12),
      act(
        'Comatize',
        action({
          cost: { fear: 1 },
          target: pcs('melee'),
          steps: [
            them(mark('stress')),
            grip(
              'Latched on',
              null,
              due('pc-rolled', ['failed', 'with-fear'], {
                name: 'Dose its host',
                target: pcs(undefined, ANY),
                steps: [them(mark('stress'))],
              }),
            ),
            them(
              grant('Hatchling’s host', 'scene', {
                partOf: 'Latched on',
                reminder:
                  'Marking your last Stress means a death move. Pulling it off needs all the Hope that it takes.',
                abilities: [wayOut('Pull it off', undefined, lose('hope', per('own-stress')))],
              }),
            ),
          ],
        }),
        action({
          name: 'Raise the dead host',
          cost: { fear: 1 },
          steps: [summon('Cephilith Novitiate')],
        }),
      ),
      groupAttack(9, 'physical'),
    ],
  },
  {
    name: 'Cephilith Novitiate',
    tier: 4,
    type: 'minion',
    about: 'A great mind, traded for a glimpse of the Truth and keen to share it.',
    difficulty: 16,
    thresholds: [],
    hp: 1,
    stress: 1,
    attack: ['Eldritch Might', '+2', 'melee', '12', 'physical'],
    experiences: { Visions: 2 },
    features: [
      minion(12),
      groupAttack(12, 'physical'),
      act(
        'Sacrifice Self',
        action({
          cost: { fear: 1 },
          target: pcs('far'),
          steps: [damage(12, 'magic', true), mark('hp')],
        }),
      ),
    ],
  },
  {
    name: 'Fallen Shock Troop',
    tier: 4,
    type: 'minion',
    about: 'A damned soldier, who hopes that enough slaughter will buy rest.',
    difficulty: 18,
    thresholds: [],
    hp: 1,
    stress: 1,
    attack: ['Cursed Axe', '+2', 'very-close', '12', 'physical'],
    features: [
      minion(12),
      passive(
        'Aura of Doom',
        auto('damage', ['attack'], { steps: [them(when(['wounded'], [lose('hope')]))] }),
      ),
      groupAttack(12, 'physical'),
    ],
  },
  {
    name: 'Hallowed Soldier',
    tier: 4,
    type: 'minion',
    about: 'A faithful soul, given wings, a sword and orders.',
    difficulty: 18,
    thresholds: [],
    hp: 1,
    stress: 2,
    attack: ['Sword and Shield', '+2', 'melee', '10', 'physical'],
    features: [minion(13), divineFlight(), groupAttack(10, 'physical')],
  },
  {
    name: 'Outer Realms Thrall',
    tier: 4,
    type: 'minion',
    about: 'What is left of a person once the self is gone.',
    difficulty: 17,
    thresholds: [],
    hp: 1,
    stress: 1,
    attack: ['Claws and Teeth', '+3', 'very-close', '11', 'physical'],
    features: [minion(13), groupAttack(11, 'physical')],
  },
  {
    name: 'Severed Shadow',
    tier: 4,
    type: 'minion',
    about: 'A shadow with no owner, which slides along walls and hates the light.',
    difficulty: 19,
    thresholds: [],
    hp: 1,
    stress: 2,
    attack: ['Strangle', '+3', 'close', '10', 'magic'],
    features: [
      minion(12),
      act(
        'Shadow Grapple',
        attack({
          cost: { stress: 1 },
          target: pcs('close'),
          steps: [
            grip('Clinging', null),
            them(
              grant('Shadow Grapple', 'scene', {
                conditions: ['Vulnerable'],
                partOf: 'Clinging',
                abilities: [stressToAct],
              }),
            ),
          ],
        }),
      ),
      groupAttack(10, 'magic'),
    ],
  },
  {
    name: 'Wyrmfiend',
    tier: 4,
    type: 'minion',
    about: 'A scaled foot soldier with no will but its dragon’s.',
    difficulty: 17,
    thresholds: [],
    hp: 1,
    stress: 1,
    attack: ['Weapons from the Hoard', '+3', 'melee', '11', 'physical'],
    experiences: { 'Dragon Bond': 2 },
    features: [
      minion(13),
      act(
        'Venomous Bite',
        attack({
          cost: { fear: 1 },
          target: pcs('melee'),
          steps: [
            damage(dice('4d4+4'), 'physical'),
            afflict('Poisoned', 'ended', {
              abilities: [poisonRoll(5), ...breakFree(['strength'], 20)],
            }),
          ],
        }),
      ),
      groupAttack(11, 'physical'),
    ],
  },
];
