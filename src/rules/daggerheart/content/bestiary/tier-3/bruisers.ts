import { ANY } from '../../../abilities/amount';
import {
  action,
  auto,
  chance,
  damage,
  dice,
  end,
  grant,
  halfDamage,
  mark,
  mod,
  offer,
  per,
  remind,
  them,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import { DEATH_MOVE_NOTE } from '../tier-1/shared';
import {
  act,
  attack,
  ATTACK,
  breakFree,
  countdown,
  due,
  leftToGm,
  momentum,
  ONCE_A_SCENE,
  passive,
  pcs,
  react,
  relentless,
  resist,
  resistant,
  slow,
  standard,
  summon,
  untilHope,
} from '../write';
import {
  afflict,
  crushesArmor,
  dilemma,
  disadvantageOn,
  grip,
  LONE_SLOT,
  MARK_ARMOR,
  markEveryHp,
  markStress,
  poisonRoll,
  secondSlot,
  squeeze,
  tickWhenSpotlit,
  twoAttacks,
  untilHealed,
  vulnerable,
  wayOut,
} from './shared';

export const bruisers = (): StatBlock[] => [
  {
    name: 'Chimera',
    tier: 3,
    type: 'bruiser',
    about: 'Lion, goat and serpent in one, which toys with whatever strays onto its land.',
    difficulty: 17,
    thresholds: [22, 40],
    hp: 9,
    stress: 5,
    attack: ['Claws', '+5', 'melee', '3d12', 'physical'],
    experiences: { Predator: 3 },
    features: [
      passive('Rending Jaws', auto('damage', ['attack'], { steps: [secondSlot] }), LONE_SLOT),
      twoAttacks('Double Claw', dice('3d12')),
      act(
        'Breath of Fire',
        action({
          cost: { fear: 1 },
          target: pcs('close', 3),
          steps: [
            resist(
              'agility',
              [damage(dice('3d12'), 'magic')],
              [dilemma('Breath of Fire', MARK_ARMOR, markStress())],
              20,
            ),
          ],
        }),
        'Only those in front.',
      ),
      react(
        'Serpent Strike',
        attack({
          cost: { stress: 1 },
          target: pcs('close'),
          steps: [
            damage(dice('4d4+10'), 'physical'),
            afflict('Poisoned', 'rest', {
              abilities: [poisonRoll(4), ...breakFree(['knowledge'], 20)],
            }),
          ],
        }),
        'When a PC is about to attack it. This comes first.',
      ),
    ],
  },
  {
    name: 'Demon of Wrath',
    tier: 3,
    type: 'bruiser',
    about: 'A mountain of rage that wants everyone as angry as it is.',
    difficulty: 17,
    thresholds: [22, 40],
    hp: 7,
    stress: 5,
    attack: ['Fists', '+3', 'very-close', '3d8+1', 'magic'],
    experiences: { Intimidation: 2 },
    features: [
      passive('Anger Unrelenting', mod('direct', 1, { on: ['attack'] })),
      act(
        'Battle Lust',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [them(grant('Battle Lust', 'scene', { byHand: 'Your Fear die is a d20.' }))],
        }),
      ),
      react(
        'Retaliation',
        offer('struck', ['attack'], {
          cost: { stress: 1 },
          target: pcs('close'),
          roll: ATTACK,
          steps: [standard],
        }),
      ),
      react(
        'Blood and Souls',
        action({ limit: ONCE_A_SCENE, steps: [countdown(6, { loop: 'same', on: ['attack'] })] }),
        due('fired', [], { steps: [summon('Minor Demon', dice('1d4'))] }),
        'Start it at the first attack that it sees, and tick it for a PC’s other violence too. They appear at Close range.',
      ),
    ],
  },
  {
    name: 'Dullahan',
    tier: 3,
    type: 'bruiser',
    about: 'A headless rider, come to name who dies next.',
    difficulty: 17,
    thresholds: [22, 40],
    hp: 7,
    stress: 4,
    attack: ['Spine Whip', '+3', 'very-close', '3d10+1', 'magic'],
    experiences: { Nocturnal: 3 },
    features: [
      passive(
        'Specter',
        resistant('physical'),
        action({
          cost: { stress: 1 },
          steps: [remind('It moves up to Close range through anything solid.')],
        }),
      ),
      passive(
        'Spectral Mount',
        action({ cost: { stress: 1 }, steps: [end('Unhorsed')] }),
        action({
          name: 'Unhorsed',
          steps: [grant('Unhorsed', 'ended', { conditions: ['Vulnerable'] })],
        }),
        'Mounted, it moves up to Far range before it acts. A Stress calls the horse back.',
      ),
      act(
        'Bone Whip Strike',
        attack({
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [damage(dice('4d4+10'), 'physical', true), untilHealed('Flayed')],
        }),
      ),
      leftToGm(
        act(
          'Death Glare',
          action({
            cost: { fear: 1 },
            target: pcs('far'),
            steps: [
              resist(
                'presence',
                [mark('hp'), grant('Doomed', 'rest', { partOf: 'Glaring' })],
                [mark('stress')],
                19,
              ),
              grip('Glaring', null),
            ],
          }),
          action({ name: 'Start the Doom', steps: [countdown(4, { isPaused: true })] }),
          tickWhenSpotlit,
          due('fired', [], { name: 'Doom', target: pcs(), steps: [them(markEveryHp)] }),
          'Start the Doom if they fail. It brings a death move to one who is still Doomed.',
          DEATH_MOVE_NOTE,
        ),
        'Add a countdown of 4 for each further PC who is Doomed.',
      ),
    ],
  },
  {
    name: 'Frost Titan',
    tier: 3,
    type: 'bruiser',
    about: 'A rime-bearded raider who collects keepsakes from the beaten.',
    difficulty: 17,
    thresholds: [22, 40],
    hp: 10,
    stress: 4,
    attack: ['Dual Axes', '+7', 'very-close', '3d10+2', 'physical'],
    experiences: { Cold: 3, War: 3 },
    features: [
      relentless(2),
      act(
        'War Horn',
        action({
          cost: { stress: 1 },
          target: pcs('far', ANY),
          steps: [resist('presence', [mark('stress'), vulnerable('Cowed', 'scene', 'attacked')])],
        }),
      ),
      act(
        'Bull Rush',
        attack({
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [damage(dice('4d10+2'), 'physical')],
        }),
        'It first moves up to Close range. A hit throws the target to Close range.',
      ),
      react(
        'Cleaving Strike',
        offer('dealt', ['weapon', 'wounded'], {
          cost: { stress: 1 },
          target: pcs('very-close'),
          steps: [them(mark('hp', per('marked')))],
        }),
        'Choose another PC, whom the same roll would have hit.',
      ),
      react('Trophy Hunter', 'It takes the most valuable possession of a PC that it defeats.'),
    ],
  },
  {
    name: 'Greater Earth Elemental',
    tier: 3,
    type: 'bruiser',
    about: 'A walking rockfall that flattens what stands before it.',
    difficulty: 17,
    thresholds: [22, 40],
    hp: 10,
    stress: 4,
    attack: ['Boulder Fist', '+7', 'very-close', '3d10+1', 'physical'],
    features: [
      slow(),
      crushesArmor('Crushing Blows'),
      passive(
        'Immovable Object',
        mod('reduce', 7, { on: ['physical'] }),
        'Attacks move it two ranges less far.',
      ),
      act(
        'Rockslide',
        action({
          cost: { stress: 1 },
          target: pcs('close', ANY),
          steps: [
            resist(
              'agility',
              [damage(dice('2d12+5'), 'physical'), untilHope('Half buried', ['Vulnerable'])],
              [halfDamage],
              19,
            ),
          ],
        }),
        'Only those in front.',
      ),
      momentum(),
    ],
  },
  {
    name: 'Sandwyrm',
    tier: 3,
    type: 'bruiser',
    about: 'A clever, plated dune-swimmer that wants one good meal and no trouble.',
    difficulty: 17,
    thresholds: [21, 40],
    hp: 6,
    stress: 3,
    attack: ['Bite', '+1', 'very-close', '3d8+4', 'physical'],
    experiences: { 'Tremor Sense': 4 },
    features: [
      act(
        'Venomous Tail Stinger',
        attack({
          cost: { stress: 1 },
          target: pcs('close'),
          steps: [
            damage(dice('3d10+2'), 'physical'),
            resist('strength', [untilHope('Stung', ['Restrained', 'Vulnerable'])]),
          ],
        }),
      ),
      act(
        'Devour',
        attack({
          target: pcs('melee'),
          steps: [
            grip('Full belly', 'major', squeeze('Digest the Swallowed', them(mark('hp')))),
            afflict('Swallowed', 'scene', { conditions: ['Restrained'], partOf: 'Full belly' }),
          ],
        }),
      ),
      react(
        'Hungry, Not Stupid',
        action({
          steps: [
            chance(dice('1d6'), 4, [remind('It stays.')], [remind('It retreats to safety.')]),
          ],
        }),
        'When half its HP is marked, or it swallows someone.',
      ),
    ],
  },
  {
    name: 'Oak Treant',
    tier: 3,
    type: 'bruiser',
    about: 'An ancient tree that gets up when its wood is threatened.',
    difficulty: 17,
    thresholds: [22, 40],
    hp: 7,
    stress: 4,
    attack: ['Branch', '+2', 'very-close', '3d8+2', 'physical'],
    experiences: { 'Forest Knowledge': 3 },
    features: [
      passive(
        'Just a Tree',
        'Before its first attack, or once Hidden, it passes for any tree until it acts or an Instinct success picks it out.',
      ),
      act(
        'Seed Barrage',
        attack({
          cost: { stress: 1 },
          target: pcs('close', 3),
          steps: [damage(dice('2d10+5'), 'physical')],
        }),
      ),
      act(
        'Take Root',
        action({
          cost: { stress: 1 },
          steps: [
            grant('Rooted', 'ended', {
              conditions: ['Rooted', 'Restrained'],
              passives: [resistant('physical')],
              reminder: 'It can uproot in place of moving.',
              abilities: [wayOut('Uproot')],
            }),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Vault Guardian Sentinel',
    tier: 3,
    type: 'bruiser',
    about: 'A gilded, mace-handed machine that leaves no thief standing.',
    difficulty: 17,
    thresholds: [21, 40],
    hp: 6,
    stress: 3,
    attack: ['Charged Mace', '+3', 'very-close', '2d12+1', 'physical'],
    features: [
      passive(
        'Kinetic Slam',
        'Damage from its standard attack throws the target to Very Close range.',
      ),
      act(
        'Box In',
        action({
          cost: { stress: 1 },
          target: pcs('very-close'),
          steps: [
            them(
              grant('Boxed in', 'scene', {
                isSole: true,
                passives: [disadvantageOn('attack')],
                abilities: [
                  offer('roll', ['attack'], {
                    name: 'Beyond Very Close range of the Sentinel',
                    modifiers: [mod('advantage')],
                  }),
                ],
                reminder: 'Away from the Sentinel, the advantage cancels this.',
              }),
            ),
          ],
        }),
      ),
      act(
        'Mana Bolt',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [resist('agility', [damage(dice('2d8+20'), 'magic')], [halfDamage])],
        }),
        'It catches Very Close range of one point, and throws those who fail to Close range.',
      ),
      momentum(),
    ],
  },
];
