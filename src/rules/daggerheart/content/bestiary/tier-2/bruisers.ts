import { ANY, type Amount } from '../../../abilities/amount';
import {
  action,
  auto,
  damage,
  dice,
  end,
  halfDamage,
  lose,
  mark,
  mod,
  offer,
  remind,
  them,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import { DEATH_MOVE_NOTE, inflict, theirChoice, twoAttacks } from '../tier-1/shared';
import {
  act,
  attack,
  ATTACK,
  leftToGm,
  momentum,
  passive,
  pcs,
  rampUp,
  react,
  relentless,
  resist,
  resistant,
  shredArmor,
  stance,
  standard,
  terrifying,
} from '../write';
import { DEATH_MOVE, stressForHp } from './shared';

const doubleStrike = (amount: Amount) =>
  act('Double Strike', ...twoAttacks({ cost: { stress: 1 } }, amount));

const stony = (name: string, state: 'Restrained' | 'Vulnerable') =>
  inflict(name, state, 'ended', { abilities: [action({ cost: { hope: 1 }, steps: [end()] })] });

const bothKinds = (does: 'resist' | 'immune') => [
  mod(does, 1, { on: ['physical'] }),
  mod(does, 1, { on: ['magic'] }),
];

export const bruisers = (): StatBlock[] => [
  {
    name: 'Chicken-Foot Hut',
    tier: 2,
    type: 'bruiser',
    about: 'A shack on a hen’s legs, loyal to its witch.',
    difficulty: 16,
    thresholds: [14, 27],
    hp: 8,
    stress: 2,
    attack: ['Clawed Feet', '+2', 'very-close', '2d10+3', 'physical'],
    experiences: { Forests: 2 },
    features: [
      passive('Fast', 'It can move to Far range in its spotlight.'),
      doubleStrike(dice('2d10+3')),
      react(
        'Pin',
        offer('damage', ['weapon'], {
          cost: { stress: 1 },
          steps: [
            inflict('Underfoot', 'Restrained', 'temporary', {
              reminder: 'The Hut drags you along.',
            }),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Dire Pangolati',
    tier: 2,
    type: 'bruiser',
    about: 'A huge, plated forager that slashes its way to a meal and leaves.',
    difficulty: 14,
    thresholds: [14, 28],
    hp: 7,
    stress: 4,
    attack: ['Tail Slash', '+2', 'very-close', '2d12+3', 'physical'],
    experiences: { Climbing: 3, 'Scent Tracking': 3 },
    features: [
      passive(
        'Armor Eater',
        auto('damage', ['attack'], { steps: [them(when(['armor-marked'], [shredArmor()]))] }),
        'Armor takes two slots to soften its attacks, so one slot alone does nothing: clear it if it was marked in vain.',
      ),
      act(
        'Blade Spin',
        action({
          cost: { fear: 1 },
          target: pcs('very-close', ANY),
          steps: [resist('agility', [damage(dice('2d8'), 'physical')])],
        }),
      ),
      act(
        'Blade Fling',
        attack({
          cost: { stress: 1 },
          target: pcs('far'),
          steps: [damage(dice('2d6+10'), 'physical')],
        }),
      ),
      react(
        'Keratin Scales',
        offer('taking', ['wounded'], { cost: { stress: 1 }, modifiers: [mod('less-severe')] }),
        'Only against an attack.',
      ),
    ],
  },
  {
    name: 'Dragon Knight',
    tier: 2,
    type: 'bruiser',
    about: 'A lancer in dragon-scale plate, who likes to come down from above.',
    difficulty: 15,
    thresholds: [15, 30],
    hp: 5,
    stress: 3,
    attack: ['Lance', '+2', 'very-close', '2d12+3', 'physical'],
    experiences: { Jousts: 2 },
    features: [
      passive(
        'High Ground',
        offer('roll', ['attack'], { modifiers: [mod('advantage')] }),
        'Against a target below it.',
      ),
      act(
        'Leaping Strike',
        attack({
          cost: { stress: 1 },
          target: pcs('far'),
          modifiers: [mod('damage', dice('1d12'))],
          steps: [standard, them(mark('armor'))],
        }),
        'It leaps to Melee range.',
      ),
      react(
        'Comeback',
        attack({ cost: { fear: 1 }, modifiers: [mod('advantage')], steps: [standard] }),
        'In place of a standard attack that has just missed.',
      ),
    ],
  },
  {
    name: 'Elephant',
    tier: 2,
    type: 'bruiser',
    about: 'A peaceable giant, until its herd is threatened.',
    difficulty: 15,
    thresholds: [14, 28],
    hp: 6,
    stress: 3,
    attack: ['Feet & Tusks', '+3', 'very-close', '2d12', 'physical'],
    experiences: { Huge: 2, 'Never Forgets': 2 },
    features: [
      act(
        'Trample',
        action({
          cost: { stress: 1 },
          target: pcs('far', ANY),
          steps: [resist('agility', [damage(dice('2d10+3'), 'physical')])],
        }),
        'Everyone along a straight charge.',
      ),
      react(
        'Toss',
        offer('damage', ['weapon'], {
          cost: { fear: 1 },
          modifiers: [mod('damage', dice('1d12'))],
        }),
        'The target lands anywhere in Close range.',
      ),
    ],
  },
  {
    name: 'Fowlbear',
    tier: 2,
    type: 'bruiser',
    about: 'A bear’s body with a goose’s head and temper. It hunts in pairs.',
    difficulty: 15,
    thresholds: [14, 28],
    hp: 7,
    stress: 4,
    attack: ['Goose Teeth & Bear Claws', '+3', 'very-close', '2d12+2', 'physical'],
    experiences: { 'Keen Senses': 3, Ponds: 3 },
    features: [
      relentless(2),
      doubleStrike(dice('2d12+2')),
      act(
        'Dread Honk',
        action({
          cost: { fear: 1 },
          target: pcs('close', ANY),
          steps: [
            resist(
              'presence',
              [
                mark('stress'),
                inflict('Honked At', 'Vulnerable', 'scene'),
                remind('They flee to Far range.'),
              ],
              [
                theirChoice('Dread Honk', {
                  Stress: [mark('stress')],
                  Flee: [remind('Move away to Far range.')],
                }),
              ],
            ),
          ],
        }),
        auto('damage', [], { steps: [them(end('Honked At'))] }),
      ),
    ],
  },
  {
    name: 'Gargoyle',
    tier: 2,
    type: 'bruiser',
    about: 'A carved monster that keeps watch from a ledge, until it dives.',
    difficulty: 13,
    thresholds: [14, 28],
    hp: 8,
    stress: 2,
    attack: ['Stone Claws', '+2', 'melee', '2d10+3', 'physical'],
    experiences: { Camouflage: 4, Ruins: 3 },
    features: [
      passive('Unliving', resistant('magic')),
      act(
        'Swooping Strike',
        attack({ target: pcs('far'), steps: [standard] }),
        'It flies to a point in Far range, past the target.',
      ),
      react(
        'Petrifying Slash',
        auto('damage', [], {
          steps: [
            resist(
              'strength',
              [
                when(
                  ['vulnerable-target'],
                  [stony('Stone Limbs', 'Restrained')],
                  [stony('Stone Skin', 'Vulnerable')],
                ),
              ],
              [],
              13,
            ),
          ],
        }),
        action({ name: 'Turned to stone', target: pcs(), steps: [DEATH_MOVE] }),
        'One who fails while already Vulnerable and Restrained is turned to stone.',
        DEATH_MOVE_NOTE,
      ),
    ],
  },
  {
    name: 'Giant Brawler',
    tier: 2,
    type: 'bruiser',
    about: 'A giant with a hammer bigger than you, paid to knock things down.',
    difficulty: 15,
    thresholds: [14, 28],
    hp: 7,
    stress: 4,
    attack: ['Warhammer', '+2', 'very-close', '2d12+3', 'physical'],
    experiences: { Intrusion: 2 },
    features: [
      act(
        'Battering Ram',
        action({
          cost: { stress: 1 },
          target: pcs(undefined, ANY),
          steps: [resist('agility', [damage(dice('2d4+3'), 'physical')])],
        }),
        'It wrecks an object in Close range, showering everyone in Very Close range of that.',
      ),
      react(
        'Bloody Reprisal',
        offer('struck', ['attack', 'major'], {
          target: pcs('very-close'),
          roll: ATTACK,
          steps: [damage(dice('2d6+15'), 'physical')],
        }),
      ),
      momentum(),
    ],
  },
  {
    name: 'Landshark',
    tier: 2,
    type: 'bruiser',
    about: 'A four-legged shark that circles you through the soil.',
    difficulty: 14,
    thresholds: [14, 25],
    hp: 7,
    stress: 3,
    attack: ['Toothy Maw', '+2', 'very-close', '2d10+2', 'physical'],
    experiences: { Subterranean: 3, Bloodthirsty: 2 },
    features: [
      passive(
        'Burrowing',
        stance('Burrowing', ...bothKinds('resist')),
        'It can dive or surface as it moves, and cannot attack from below ground.',
      ),
      passive('Thick-Skinned', ...stressForHp(), 'It must trade all the HP of a blow, or none.'),
      react(
        'Rending Chomp',
        offer('damage', ['attack'], { cost: { fear: 1 }, steps: [them(mark('armor'))] }),
        'Only in Melee range.',
      ),
    ],
  },
  {
    name: 'Minotaur Wrecker',
    tier: 2,
    type: 'bruiser',
    about: 'A short-tempered, bull-headed giant who runs prey down.',
    difficulty: 16,
    thresholds: [14, 27],
    hp: 7,
    stress: 5,
    attack: ['Battleaxe', '+2', 'very-close', '2d8+5', 'physical'],
    experiences: { Navigation: 2 },
    features: [
      rampUp(),
      leftToGm(
        act(
          'Charging Bull',
          attack({
            cost: { stress: 1 },
            target: pcs('close', ANY),
            steps: [damage(dice('2d6+8'), 'physical')],
          }),
          offer('damage', ['own'], {
            name: 'Into something solid',
            modifiers: [mod('damage', dice('1d6'))],
          }),
          'Everyone in its path. Those it hits are thrown to Very Far range.',
        ),
        'If only some of them strike something solid, leave the chip off and add 1d6 to their damage.',
      ),
      act(
        'Gore',
        attack({ target: pcs('very-close'), steps: [damage(dice('2d8'), 'physical', true)] }),
        'It closes to Melee range.',
      ),
    ],
  },
  {
    name: 'Shark',
    tier: 2,
    type: 'bruiser',
    about: 'A restless sea hunter that follows blood to the weakest swimmer.',
    difficulty: 14,
    thresholds: [14, 28],
    hp: 7,
    stress: 3,
    attack: ['Toothy Maw', '+2', 'very-close', '2d12+1', 'physical'],
    experiences: { 'Sense of Smell': 3 },
    features: [
      terrifying('far'),
      passive('Rending Bite', auto('damage', ['attack'], { steps: [shredArmor()] })),
      react(
        'Blood in the Water',
        offer('pc-struck', ['wounded'], {
          cost: { stress: 1 },
          target: pcs('close'),
          roll: ATTACK,
          steps: [standard],
        }),
        'Only when another creature’s attack drew the blood. It closes to Melee range.',
      ),
    ],
  },
  {
    name: 'Triceratops',
    tier: 2,
    type: 'bruiser',
    about: 'A three-horned grazer that stands between its herd and harm.',
    difficulty: 15,
    thresholds: [14, 28],
    hp: 7,
    stress: 5,
    attack: ['Horns', '+2', 'very-close', '2d10+4', 'physical'],
    experiences: { Defender: 3 },
    features: [
      passive('Leathery Hide', ...stressForHp()),
      act(
        'Tail Swipe',
        action({
          cost: { stress: 1 },
          target: pcs('very-close', 3),
          steps: [resist('agility', [damage(dice('5d6'), 'physical')], [halfDamage])],
        }),
      ),
      act(
        'Bull Rush',
        attack({
          cost: { stress: 1 },
          target: pcs('close'),
          steps: [damage(dice('3d10'), 'physical', true)],
        }),
        'It closes to Melee range.',
      ),
    ],
  },
  {
    name: 'Tyrannosaurus',
    tier: 2,
    type: 'bruiser',
    about: 'Two legs, enormous jaws, and no plan but eating.',
    difficulty: 15,
    thresholds: [14, 28],
    hp: 7,
    stress: 5,
    attack: ['Mighty Jaws', '+2', 'very-close', '2d10+4', 'physical'],
    experiences: { Predator: 3 },
    features: [
      act(
        'Earth-Shaking Roar',
        action({
          cost: { fear: 1 },
          target: pcs('close', ANY),
          steps: [
            resist('presence', [
              when(
                ['no-hope'],
                [mark('stress', dice('1d4'))],
                [
                  theirChoice('Earth-Shaking Roar', {
                    Hope: [lose('hope')],
                    Stress: [mark('stress', dice('1d4'))],
                  }),
                ],
              ),
            ]),
          ],
        }),
      ),
      act(
        'Stomp',
        attack({
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [damage(dice('3d12'), 'physical', true)],
        }),
      ),
      react(
        'Crushing Bite',
        offer('damage', ['weapon'], { cost: { fear: 1 }, steps: [them(mark('hp'))] }),
      ),
    ],
  },
];
