import { ANY } from '../../../abilities/amount';
import {
  action,
  ally,
  auto,
  clear,
  damage,
  dice,
  grant,
  lose,
  mark,
  mod,
  offer,
  per,
  remind,
  them,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import { act, attack, breakFree, leftToGm, passive, pcs, react, resist, standard } from '../write';
import { afflict, disadvantageOn, grip, twoAttacks } from './shared';

export const standards = (): StatBlock[] => [
  {
    name: 'Cursed Merfolk',
    tier: 3,
    type: 'standard',
    about: 'A sea-dweller in thrall to the deep, who drags foes off one at a time.',
    difficulty: 16,
    thresholds: [18, 35],
    hp: 5,
    stress: 4,
    attack: ['Chained Trident', '+3', 'far', '3d6', 'physical'],
    experiences: { Aquatic: 3 },
    features: [
      passive(
        'Fish-Tailed',
        action({ steps: [grant('Out of the water', 'ended', { conditions: ['Vulnerable'] })] }),
        'Use it when it leaves the water.',
      ),
      passive(
        'Gang Up',
        offer('roll', ['attack'], { modifiers: [mod('bonus', 2)] }),
        'If an ally is in Melee range of the target.',
      ),
      react(
        '"Get Over Here!"',
        offer('damage', ['weapon'], {
          cost: { stress: 1 },
          steps: [remind('It hauls the target into Melee range.')],
        }),
        attack({
          name: 'Stab the catch',
          cost: { fear: 1 },
          target: pcs('melee'),
          modifiers: [mod('advantage')],
          steps: [standard],
        }),
        'The stab can only follow a haul.',
      ),
    ],
  },
  {
    name: 'Plesiosaurus',
    tier: 3,
    type: 'standard',
    about: 'A long-necked lake legend that would like to be left to its fish.',
    difficulty: 16,
    thresholds: [18, 35],
    hp: 7,
    stress: 5,
    attack: ['Bite', '+2', 'very-close', '3d8+5', 'physical'],
    experiences: { Lochs: 3 },
    features: [
      passive('Only a Rumor', 'In deep water, nobody can find or target it.'),
      act(
        'Wall of Water',
        action({
          cost: { stress: 1 },
          target: pcs('far', ANY),
          steps: [resist('agility', [damage(dice('3d10'), 'physical')], [], 18)],
        }),
        'Only those on one side of it. Those who fail are swept to Far range.',
      ),
    ],
  },
  {
    name: 'Stag Knight',
    tier: 3,
    type: 'standard',
    about: 'An antlered warden in thorn mail, who weeds out trespassers.',
    difficulty: 17,
    thresholds: [19, 36],
    hp: 7,
    stress: 5,
    attack: ['Bramble Sword', '+3', 'melee', '3d8+3', 'physical'],
    experiences: { 'Forest Knowledge': 3 },
    features: [
      passive(
        'From Above',
        offer('damage', ['weapon'], { modifiers: [mod('instead', dice('3d12+3'))] }),
        'If it strikes from higher up.',
      ),
      leftToGm(
        act(
          'Blade of the Forest',
          attack({
            cost: { fear: 1 },
            target: pcs('very-close', ANY),
            steps: [damage(dice('3d4'), 'physical')],
          }),
        ),
        'Add each target’s own Major threshold to the damage.',
      ),
      react(
        'Thorny Armor',
        offer('struck', ['attack'], {
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [damage(dice('1d10+5'), 'physical')],
        }),
      ),
    ],
  },
  {
    name: 'Unicorn',
    tier: 3,
    type: 'standard',
    about: 'A horned, holy horse that keeps evil from sacred ground.',
    difficulty: 17,
    thresholds: [19, 36],
    hp: 7,
    stress: 5,
    attack: ['Hoof & Horn', '+3', 'melee', '3d10+3', 'magic'],
    experiences: { Magic: 3, Nature: 3 },
    features: [
      passive(
        'Celestial Lance',
        offer('damage', ['weapon'], { modifiers: [mod('double')] }),
        'Always, against anyone who has damaged it.',
      ),
      act(
        'Healing Touch',
        action({
          spend: { of: 'stress' },
          target: ally('melee'),
          steps: [them(clear('hp', per('spent')))],
        }),
      ),
      act(
        'Protective Aura',
        action({
          cost: { stress: 1 },
          steps: [
            grant('Protective Aura', 'scene', {
              ends: ['damaged'],
              reminder: 'Attacks on it, or on allies in Very Close range, have disadvantage.',
            }),
          ],
        }),
      ),
      act(
        'Teleport',
        action({
          cost: { stress: 1 },
          steps: [
            remind('It goes up to Very Far range, with up to three allies from Very Close range.'),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Vampire',
    tier: 3,
    type: 'standard',
    about: 'A charming corpse that has come to dine.',
    difficulty: 16,
    thresholds: [18, 35],
    hp: 5,
    stress: 4,
    attack: ['Rapier', '+3', 'melee', '3d8', 'physical'],
    experiences: { 'Nocturnal Hunter': 3 },
    features: [
      act(
        'Draining Bite',
        attack({
          target: pcs('melee'),
          steps: [
            damage(dice('5d4'), 'physical'),
            them(when(['wounded'], [lose('hope'), mark('stress')])),
          ],
        }),
        auto('dealt', ['own', 'wounded'], { steps: [clear('hp')] }),
      ),
      react(
        'Mistform',
        offer('taking', ['physical'], { cost: { fear: 1 }, modifiers: [mod('halve')] }),
      ),
    ],
  },
  {
    name: 'Wyvern',
    tier: 3,
    type: 'standard',
    about: 'A two-legged dragon of the crags that carries off whatever it can lift.',
    difficulty: 16,
    thresholds: [18, 35],
    hp: 7,
    stress: 5,
    attack: ['Teeth & Claws', '+2', 'very-close', '3d8+5', 'physical'],
    experiences: { 'Death from Above': 4 },
    features: [
      twoAttacks('Double Strike', dice('3d8+5')),
      act(
        'Terrifying Shriek',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [
            grip('Shrieking', null),
            afflict('Terrified', 'scene', {
              partOf: 'Shrieking',
              passives: [mod('forgo-hope')],
              abilities: breakFree(['presence'], 18),
            }),
          ],
        }),
      ),
      react(
        'Clutch',
        offer('damage', ['attack'], {
          cost: { fear: 1 },
          steps: [
            grip('Clutching', 'major'),
            them(
              grant('Clutched', 'scene', {
                conditions: ['Restrained'],
                partOf: 'Clutching',
                passives: [disadvantageOn('attack')],
                abilities: breakFree(['strength'], 18),
              }),
            ),
          ],
        }),
      ),
    ],
  },
];
