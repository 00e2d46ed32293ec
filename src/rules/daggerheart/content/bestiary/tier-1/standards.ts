import { ANY } from '../../../abilities/amount';
import {
  action,
  auto,
  byHand,
  chance,
  clear,
  damage,
  dice,
  end,
  gain,
  grant,
  mark,
  mod,
  offer,
  per,
  setTokens,
  them,
  tokens,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import {
  act,
  again,
  ATTACK,
  attack,
  breakFree,
  countdown,
  due,
  groupAttack,
  held,
  leftToGm,
  ONCE_A_SCENE,
  passive,
  pcs,
  react,
  resist,
  resistant,
  shredArmor,
  spotlight,
  standard,
} from '../write';
import {
  afflict,
  combining,
  difficultyForEach,
  flees,
  hides,
  inflict,
  insteadOfStandard,
  rollAndShow,
  TOKENS,
} from './shared';

const SHAKY = afflict('Shaky', 'ended', {
  passives: [mod('disadvantage', 1, { on: ['attack'] })],
  abilities: breakFree(['instinct'], 10),
});

export const standards = (): StatBlock[] => [
  {
    name: 'Atototl',
    tier: 1,
    type: 'standard',
    about: 'A great green waterfowl that would like to keep the omen stone in its belly.',
    difficulty: 12,
    thresholds: [8, 12],
    hp: 5,
    stress: 3,
    attack: ['Talons', '+1', 'melee', '1d8+1', 'physical'],
    experiences: { Flight: 3, Jungles: 3 },
    features: [
      passive('Wind Lord', 'Attacks on it have disadvantage while it flies.'),
      leftToGm(
        passive(
          'Stone of Omens',
          'Whoever searches its body finds the stone, and makes a fate roll.',
        ),
        'If it is even, the party shares half of it as Hope. If it is odd, gain half of it as Fear.',
      ),
      react(
        "Archer's Bane",
        offer('struck', ['attack', 'weapon'], {
          cost: { fear: 1 },
          target: pcs(),
          roll: ATTACK,
          steps: [byHand('Take the damage off the Atototl, and deal it to the attacker.')],
        }),
        'Only against a weapon from beyond Very Close range.',
      ),
    ],
  },
  {
    name: 'Bladed Guard',
    tier: 1,
    type: 'standard',
    about: 'The town’s sword and shield, out to make an arrest.',
    difficulty: 12,
    thresholds: [5, 9],
    hp: 5,
    stress: 2,
    attack: ['Longsword', '+1', 'melee', '1d6+1', 'physical'],
    experiences: { 'Local Knowledge': 3 },
    features: [
      leftToGm(
        passive('Shield Wall', 'Moving within Very Close range of it takes an Agility Roll.'),
        'If several stand in an unbroken line, add their number to the Difficulty.',
      ),
      act(
        'Detain',
        attack({
          successCost: { stress: 1 },
          target: pcs('very-close'),
          steps: [
            inflict('Detained', 'Restrained', 'scene', {
              abilities: [
                ...breakFree(['finesse', 'strength']),
                auto('rolled', ['attack', 'success'], { steps: [end()] }),
              ],
            }),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Common Ruffian',
    tier: 1,
    type: 'standard',
    about: 'An ordinary worker whom hard times have turned to violence.',
    difficulty: 12,
    thresholds: [6, 10],
    hp: 4,
    stress: 4,
    attack: ['Improvised Weapon', '+0', 'melee', '1d8', 'physical'],
    experiences: { Desperate: 3 },
    features: [
      groupAttack(dice('1d8'), 'physical'),
      react(
        'Survival Instinct',
        auto('taking', ['wounded'], {
          fromHp: 2,
          limit: ONCE_A_SCENE,
          steps: [when(['defeated'], [], [chance(dice('1d6'), 4, [flees], [gain('fear')])])],
        }),
      ),
    ],
  },
  {
    name: 'Darkweave Spinner',
    tier: 1,
    type: 'standard',
    about: 'A stout spider of shadow-silk that wraps prey up in the dark.',
    difficulty: 12,
    thresholds: [6, 9],
    hp: 4,
    stress: 3,
    attack: ['Fangs', '+1', 'melee', '1d8+1', 'physical'],
    experiences: { Holes: 2, Webs: 2 },
    features: [
      act(
        'Wrap in Shadow-Silk',
        attack({
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [held('Wrapped', ['Vulnerable', 'Restrained'], ['strength'], 10)],
        }),
      ),
      react(
        'Shadow Fang',
        offer('damage', ['attack'], { cost: { fear: 1 }, steps: [SHAKY] }),
        action({
          name: 'After a wrapping',
          cost: { fear: 1 },
          target: pcs('melee'),
          steps: [SHAKY],
        }),
        'After a hit in Melee range.',
      ),
    ],
  },
  {
    name: 'Glass Snake',
    tier: 1,
    type: 'standard',
    about: 'A see-through serpent that sheds splinters as it hunts.',
    difficulty: 14,
    thresholds: [6, 10],
    hp: 5,
    stress: 3,
    attack: ['Glass Fangs', '+2', 'very-close', '1d8+2', 'physical'],
    features: [
      passive(
        'Armor-Shredding Shards',
        due('struck', ['attack', 'melee'], { target: pcs('melee'), steps: [shredArmor()] }),
      ),
      act(
        'Spinning Serpent',
        attack({
          cost: { stress: 1 },
          target: pcs('very-close', ANY),
          steps: [damage(dice('1d6+1'), 'physical')],
        }),
      ),
      act(
        'Spitter',
        action({
          cost: { fear: 1 },
          steps: [
            grant('Spitter Die', 'scene', {
              reminder: 'Only those in front of it.',
              abilities: [
                due('spotlit', [], {
                  target: pcs('far', ANY),
                  steps: [
                    chance(dice('1d6'), 5, [resist('agility', [damage(dice('1d4'), 'physical')])]),
                  ],
                }),
              ],
            }),
            again,
          ],
        }),
      ),
    ],
  },
  {
    name: 'Harrier',
    tier: 1,
    type: 'standard',
    about: 'A hired skirmisher who throws, and is never where you swing.',
    difficulty: 12,
    thresholds: [5, 9],
    hp: 3,
    stress: 3,
    attack: ['Javelin', '+1', 'close', '1d6+2', 'physical'],
    experiences: { Camouflage: 2 },
    features: [
      passive('Maintain Distance', 'It can move up to Far range after a standard attack.'),
      react(
        'Fall Back',
        attack({ cost: { stress: 1 }, steps: [damage(dice('1d10+2'), 'physical')] }),
        'When someone closes to Melee range to attack, and before they roll. It first moves up to Close range.',
      ),
    ],
  },
  {
    name: 'Jagged Knife Bandit',
    tier: 1,
    type: 'standard',
    about: 'A cloaked gang member who wants your purse and a clean getaway.',
    difficulty: 12,
    thresholds: [8, 14],
    hp: 5,
    stress: 3,
    attack: ['Daggers', '+1', 'melee', '1d8+1', 'physical'],
    experiences: { Thief: 2 },
    features: [
      passive('Climber', 'It climbs at a run.'),
      passive('From Above', insteadOfStandard(dice('1d10+1')), 'When it is above the target.'),
    ],
  },
  {
    name: 'Mechanorb',
    tier: 1,
    type: 'standard',
    about: 'A hovering clockwork ball that works with its kin to take things apart.',
    difficulty: 12,
    thresholds: [5, 10],
    hp: 4,
    stress: 3,
    attack: ['Needle', '+1', 'melee', '1d10+1', 'physical'],
    experiences: { Machines: 2 },
    features: [
      passive(
        'Hive Mind',
        ...difficultyForEach(),
        'Keep a token here for each other Mechanorb in Close range.',
      ),
      leftToGm(
        passive(
          'Adaptive Tactics',
          TOKENS,
          mod('bonus', per('tokens'), { on: ['attack'] }),
          auto('rolled', ['attack', 'failed'], { steps: [tokens(1)] }),
          auto('taking', ['severe'], { steps: [setTokens(0)] }),
          auto('dying', [], { steps: [setTokens(0)] }),
        ),
        'All Mechanorbs share these tokens: copy each change to the others.',
      ),
    ],
  },
  {
    name: 'Phantom',
    tier: 1,
    type: 'standard',
    about: 'What is left of a lost soul: a cold shadow that whispers bad news.',
    difficulty: 11,
    thresholds: [5],
    hp: 2,
    stress: 1,
    attack: ['Chill Touch', '-1', 'melee', '1d6+2', 'magic'],
    experiences: { Spooky: 3 },
    features: [
      passive('Incorporeal', resistant('physical'), 'It passes through anything solid.'),
      passive(
        'Fear Aura',
        action({
          target: pcs('very-close'),
          steps: [resist('presence', [mark('stress')], [], 10)],
        }),
        'When someone takes the spotlight near it.',
      ),
      react(
        'Lingering Haunt',
        offer('dying', [], {
          cost: { fear: 1 },
          steps: [countdown(dice('1d6'), { on: ['with-fear'] })],
        }),
        due('fired', [], { name: 'It returns', steps: [clear('hp', ANY), again] }),
      ),
    ],
  },
  {
    name: 'Redcap Butcher',
    tier: 1,
    type: 'standard',
    about: 'A grinning, wax-capped fey with a blade for every cut.',
    difficulty: 12,
    thresholds: [5, 10],
    hp: 4,
    stress: 3,
    attack: ['Meat Cleaver', '+1', 'melee', '1d8+1', 'physical'],
    experiences: { Scurry: 2 },
    features: [
      act(
        'Chop Happy',
        attack({
          cost: { stress: 1 },
          target: pcs('melee', 3),
          steps: [standard, them(when(['wounded'], [gain('fear')]))],
        }),
      ),
      act(
        'Knife Thrower',
        attack({ cost: { stress: 1 }, target: pcs('far'), steps: [standard] }),
        mod('advantage', 1, { on: ['own', 'from-hiding'] }),
      ),
    ],
  },
  {
    name: 'Sawtoothed Gillbeast',
    tier: 1,
    type: 'standard',
    about: 'A squat, toothy fish person that raids the shore and smells blood.',
    difficulty: 12,
    thresholds: [5, 10],
    hp: 4,
    stress: 2,
    attack: ['Waterlogged Weaponry', '+1', 'close', '1d8+1', 'physical'],
    experiences: { Aquatic: 2 },
    features: [
      act(
        'Ka-Chomp',
        attack({
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [damage(dice('1d12'), 'physical'), them(mark('armor'))],
        }),
      ),
      combining(
        react(
          'Feeding Frenzy',
          offer('pc-struck', ['wounded'], {
            cost: { fear: 1 },
            spend: { of: 'group' },
            steps: [spotlight(per('spent'))],
          }),
          'When any creature marks HP. Each Gillbeast in Very Close range of it closes in and makes a standard attack.',
        ),
      ),
      react(
        'Scaly',
        offer('taking', [], { cost: { stress: 1 }, modifiers: [mod('negate')] }),
        action({ name: 'Roll for its scales', steps: [rollAndShow(dice('1d6'))] }),
        'Roll first: only a 6 lets it mark the Stress in place of HP.',
      ),
    ],
  },
  {
    name: 'Shambling Zombie',
    tier: 1,
    type: 'standard',
    about: 'A lurching corpse with nothing left but appetite.',
    difficulty: 10,
    thresholds: [4, 6],
    hp: 4,
    stress: 1,
    attack: ['Bite', '+0', 'melee', '1d6+1', 'physical'],
    features: [
      passive(
        'Too Many to Handle',
        offer('roll', ['attack'], { modifiers: [mod('advantage')] }),
        'With another Zombie in Close range, every attack on whoever is in its Melee range has advantage.',
      ),
      passive(
        'Horrifying',
        auto('damage', ['attack'], { steps: [them(when(['wounded'], [mark('stress')]))] }),
      ),
    ],
  },
  {
    name: 'Skeleton Warrior',
    tier: 1,
    type: 'standard',
    about: 'Fresh from the dirt with a rusty sword, and slow to stay down.',
    difficulty: 10,
    thresholds: [4, 8],
    hp: 3,
    stress: 2,
    attack: ['Sword', '+0', 'melee', '1d6+2', 'physical'],
    features: [
      passive('Only Bones', resistant('physical')),
      react(
        "Won't Stay Dead",
        offer('dying', [], { steps: [chance(dice('1d6'), 6, [clear('hp', ANY)])] }),
        'It takes a spotlight, and needs another adversary still standing.',
      ),
    ],
  },
  {
    name: 'Sylvan Soldier',
    tier: 1,
    type: 'standard',
    about: 'A bark-armored faerie who trails intruders and springs on them.',
    difficulty: 11,
    thresholds: [6, 11],
    hp: 4,
    stress: 2,
    attack: ['Scythe', '+0', 'melee', '1d8+1', 'physical'],
    experiences: { Tracker: 2 },
    features: [
      passive(
        'Pack Tactics',
        insteadOfStandard(dice('1d8+5')),
        'When another Sylvan Soldier is in Melee range of the target.',
      ),
      act(
        'Forest Control',
        action({
          cost: { fear: 1 },
          target: pcs('close'),
          steps: [resist('agility', [damage(dice('1d10'), 'physical')], [], 15)],
        }),
        'It fells a tree on them.',
      ),
      react(
        'Blend In',
        offer('damage', ['attack'], {
          cost: { stress: 1 },
          steps: [hides('Blend In', { reminder: 'An Instinct Roll (14) finds it.' })],
        }),
      ),
    ],
  },
];
