import { ANY } from '../../../abilities/amount';
import {
  action,
  auto,
  chance,
  clear,
  damage,
  dice,
  gain,
  grant,
  lift,
  mark,
  mod,
  offer,
  per,
  remind,
  them,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import {
  afflict,
  dilemma,
  disadvantageOn,
  joinsIn,
  MARK_ARMOR,
  mount,
  onArrival,
  tickWhenSpotlit,
  untilSpotlit,
  vulnerable,
  wayOut,
} from '../tier-3/shared';
import {
  act,
  again,
  attack,
  ATTACK,
  breakFree,
  countdown,
  due,
  held,
  leftToGm,
  ONCE_A_SCENE,
  passive,
  pcs,
  react,
  relentless,
  resist,
  spotlight,
  standard,
  summon,
  terrifying,
} from '../write';

const TIME_LOOP = countdown(dice('2d6'), { loop: 'same', isPaused: true });

export const bruisers = (): StatBlock[] => [
  {
    name: 'Cephilith Abomination',
    tier: 4,
    type: 'bruiser',
    about: 'A leech-ridden frog brute that does its cult’s grabbing and crushing.',
    difficulty: 19,
    thresholds: [35, 70],
    hp: 7,
    stress: 5,
    attack: ['Meaty Fists', '+4', 'melee', '4d10+10', 'physical'],
    experiences: { Brute: 3 },
    features: [
      passive(
        'Toxic Skin',
        action({
          target: pcs('melee'),
          steps: [
            chance(
              dice('1d6'),
              4,
              [],
              [dilemma('Toxic Skin', MARK_ARMOR, wayOut('Mark 2 HP', undefined, mark('hp', 2)))],
            ),
          ],
        }),
        'Whenever a PC touches it.',
      ),
      act(
        'Bear Hug',
        attack({
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [
            standard,
            held('Grappled', ['Grappled', 'Restrained', 'Vulnerable'], ['strength']),
          ],
        }),
      ),
      act(
        'Crunch!',
        action({
          cost: { fear: 1 },
          target: pcs('melee'),
          steps: [damage(dice('4d12'), 'physical', true)],
        }),
        'Only on someone it has Grappled.',
      ),
      act(
        'Tongue Attack',
        action({ cost: { fear: 1 }, target: pcs('far'), steps: [again] }),
        'It reels the target into Melee range.',
      ),
      react(
        'Burrowing Leechpoles',
        due('struck', ['major'], {
          target: pcs('close', ANY),
          steps: [
            resist('agility', [
              grant('Leechpoles', 'ended', {
                tokens: dice('2d4'),
                stacks: true,
                passives: [mod('reduce', per('tokens', -1))],
                reminder: 'Each token is a leechpole, and adds to the damage that you take.',
                abilities: breakFree(['finesse'], 21),
              }),
            ]),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Harbinger of War',
    tier: 4,
    type: 'bruiser',
    about: 'A black-armored rider under a bloody flag, who loves a fair and total fight.',
    difficulty: 21,
    thresholds: [40, 70],
    hp: 9,
    stress: 4,
    attack: ['Battle Axe', '+5', 'very-close', '4d20', 'physical'],
    experiences: { 'Heavy Armor': 3 },
    features: [
      relentless(2),
      mount('Mount'),
      act(
        'Iron Dice',
        attack({
          cost: { stress: 1 },
          modifiers: [mod('advantage')],
          steps: [standard, them(mark('hp'))],
        }),
        auto('rolled', ['own', 'failed'], {
          steps: [
            grant('Overextended', 'scene', {
              conditions: ['Vulnerable'],
              ends: ['damaged', 'damage-dealt'],
            }),
          ],
        }),
      ),
      act(
        'Supreme Commander',
        action({
          cost: { fear: 1 },
          limit: ONCE_A_SCENE,
          steps: [summon('Hallowed Soldier', dice('1d6')), spotlight(1)],
        }),
        'They appear in Close range, and the spotlight is for one of them.',
      ),
      react(
        'Battering Ram',
        offer('pc-rolled', ['action', 'failed'], {
          cost: { fear: 1 },
          target: pcs('close'),
          roll: ATTACK,
          modifiers: [mod('advantage')],
          steps: [standard, untilSpotlit('Knocked flat')],
        }),
        'It charges into Melee range.',
      ),
    ],
  },
  {
    name: 'Outer Realms Abomination',
    tier: 4,
    type: 'bruiser',
    about: 'A shape that will not settle, and undoes whatever it touches.',
    difficulty: 19,
    thresholds: [35, 71],
    hp: 7,
    stress: 5,
    attack: ['Massive Pseudopod', '+2d4', 'very-close', '4d6+13', 'magic'],
    features: [
      passive('Chaotic Form', 'Its attack modifier is rolled afresh each time.'),
      passive(
        'Disorienting Presence',
        auto('damage', [], {
          steps: [
            resist('instinct', [
              grant('Disoriented', 'scene', {
                ends: ['action'],
                passives: [disadvantageOn('action')],
              }),
              gain('fear'),
            ]),
          ],
        }),
      ),
      act(
        'Reality Quake',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [
            resist('knowledge', [
              afflict('Unstuck', 'scene', {
                byHand:
                  'Double any Hope that you spend, and any Armor, HP or Stress that you mark.',
              }),
            ]),
          ],
        }),
      ),
      react(
        'Unreal Form',
        mod('reduce', dice('1d20')),
        due('struck', ['attack'], { steps: [when(['major'], [], [gain('fear')])] }),
      ),
    ],
  },
  {
    name: 'Temporal Enforcer',
    tier: 4,
    type: 'bruiser',
    about: 'A clockwork giant from outside time, sent to correct you.',
    difficulty: 20,
    thresholds: [42, 68],
    hp: 8,
    stress: 5,
    attack: ['Adamantine Hammer', '+4', 'very-close', '40', 'physical'],
    experiences: { 'Temporal Anomalies': 3 },
    features: [
      passive('Adamantine Hammer', mod('direct', 1, { on: ['weapon'] })),
      relentless(2),
      passive(
        'Time Looper',
        onArrival(TIME_LOOP),
        tickWhenSpotlit,
        due('fired', [], {
          steps: [
            clear('hp', per('own-hp')),
            clear('stress', per('own-stress')),
            lift('Vulnerable'),
            lift('Restrained'),
            remind('Its other conditions end too.'),
          ],
        }),
        auto('taking', ['severe'], { steps: [TIME_LOOP] }),
      ),
      act(
        'Move Between Moments',
        action({ cost: { stress: 1 }, steps: [again] }),
        'It reappears anywhere in Very Far range.',
      ),
      react(
        'Instant Rewind',
        attack({ cost: { fear: 1 }, steps: [standard] }),
        'When it misses, in place of that roll.',
      ),
      leftToGm(
        react(
          'Invert Polarity',
          action({ cost: { fear: 1 }, limit: { per: 'scene', count: 3 } }),
          'Never on a critical.',
        ),
        'Turn any one die over to its opposite face.',
      ),
    ],
  },
  {
    name: 'Perfected Zombie',
    tier: 4,
    type: 'bruiser',
    about: 'A necromancer’s masterpiece, tireless and skilled with an axe.',
    difficulty: 20,
    thresholds: [40, 70],
    hp: 9,
    stress: 4,
    attack: ['Greataxe', '+4', 'very-close', '4d12+15', 'physical'],
    features: [
      terrifying('far'),
      passive('Fearsome Presence', 'PCs cannot spend Hope on features against it.'),
      act(
        'Perfect Strike',
        attack({
          cost: { stress: 1 },
          target: pcs('very-close', ANY),
          steps: [standard, vulnerable('Maimed', 'rest')],
        }),
      ),
      joinsIn('Skilled Opportunist', { fear: 1 }, dice('4d12+15'), 'Very Close'),
    ],
  },
];
