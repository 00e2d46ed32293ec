import { ANY, type Amount } from '../../../abilities/amount';
import {
  action,
  ally,
  auto,
  damage,
  dice,
  end,
  grant,
  halfDamage,
  lift,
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
import { afflict, ghostly, hides, inflict, knockedOver, task, twoAttacks } from '../tier-1/shared';
import {
  act,
  attack,
  due,
  held,
  leftToGm,
  momentum,
  ONCE_A_SCENE,
  passive,
  pcs,
  resist,
  stance,
  terrifying,
} from '../write';

const doubleStrike = (amount: Amount) =>
  act('Double Strike', ...twoAttacks({ cost: { stress: 1 } }, amount));

const bothKinds = (does: 'resist' | 'immune') => [
  mod(does, 1, { on: ['physical'] }),
  mod(does, 1, { on: ['magic'] }),
];

const DUPLICATE = grant('Duplicate', 'scene', { ends: ['struck'] });

const ENTRANCED = afflict('Entranced', 'scene', {
  conditions: ['Vulnerable'],
  reminder: 'You cannot act until you have marked 2 Stress.',
  abilities: [action({ cost: { stress: 2 }, steps: [end()] })],
});

export const skulks = (): StatBlock[] => [
  {
    name: 'Assassin Poisoner',
    tier: 2,
    type: 'skulk',
    about: 'A paid killer who trusts in venom and surprise.',
    difficulty: 14,
    thresholds: [8, 16],
    hp: 4,
    stress: 4,
    attack: ['Poisoned Throwing Dagger', '+3', 'close', '2d8+1', 'physical'],
    experiences: { Intrusion: 2 },
    features: [
      passive(
        'Grindletooth Venom',
        auto('damage', ['attack'], {
          steps: [
            them(
              when(
                ['wounded'],
                [inflict('Grindletooth Venom', 'Vulnerable', 'ended', { ends: ['hp-cleared'] })],
              ),
            ),
          ],
        }),
      ),
      passive('Out of Nowhere', mod('advantage', 1, { on: ['attack', 'from-hiding'] })),
      act(
        'Fumigation',
        action({
          target: pcs('close', ANY),
          steps: [
            afflict('Dizzied', 'scene', {
              ends: ['action'],
              passives: [mod('disadvantage', 1, { on: ['action'] })],
            }),
          ],
        }),
        'Smoke fills that range.',
      ),
    ],
  },
  {
    name: 'Banshee',
    tier: 2,
    type: 'skulk',
    about: 'A spoiled fey spirit in a shining gown, screaming for what she lost.',
    difficulty: 14,
    thresholds: [9, 18],
    hp: 5,
    stress: 3,
    attack: ['Fingernails', '+2', 'melee', '2d6+1', 'magic'],
    experiences: { Vain: 3, Wrathful: 3 },
    features: [
      ghostly('Specter'),
      terrifying(),
      act(
        'Scare Tactic',
        action({
          cost: { fear: 1 },
          limit: { per: 'scene', count: 3 },
          target: pcs('very-far'),
          steps: [them(mark('stress', dice('1d4')))],
        }),
        action({ name: 'It cost them an HP', target: pcs(), steps: [them(lose('hope'))] }),
        'She teleports to Melee range of them.',
      ),
      act(
        'Wail of Despair',
        action({
          cost: { stress: 1 },
          target: pcs('close', ANY),
          modifiers: [mod('double')],
          steps: [
            resist(
              'presence',
              [damage(dice('1d12+1'), 'magic'), remind('They are thrown to Close range.')],
              [halfDamage],
            ),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Cult Fang',
    tier: 2,
    type: 'skulk',
    about: 'A hired killer who found faith, and now fetches sacrifices.',
    difficulty: 15,
    thresholds: [9, 17],
    hp: 4,
    stress: 4,
    attack: ['Long Knife', '+2', 'melee', '2d8+4', 'physical'],
    features: [
      passive(
        "Shadow's Embrace",
        action({
          cost: { stress: 1 },
          steps: [remind('It steps from its shadow to another in Far range.')],
        }),
        'It walks on walls.',
      ),
      act(
        'Pick Off the Straggler',
        action({
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [
            resist(
              'instinct',
              [
                mark('stress', 2),
                inflict('Picked Off', 'Vulnerable', 'temporary'),
                remind('Both vanish to a shadow in Far range.'),
              ],
              [mark('stress')],
            ),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Doppelhound',
    tier: 2,
    type: 'skulk',
    about: 'A two-tailed hound that hunts for fun beside its own mirage.',
    difficulty: 14,
    thresholds: [9, 17],
    hp: 4,
    stress: 5,
    attack: ['Barbed Tail Whip', '+3', 'very-close', '2d8+2', 'physical'],
    experiences: { Shadows: 3 },
    features: [
      leftToGm(
        passive(
          'Blink Beast',
          action({ cost: { fear: 1 }, steps: [DUPLICATE] }),
          due('arrives', [], { name: 'First duplicate', limit: ONCE_A_SCENE, steps: [DUPLICATE] }),
          'The duplicate starts in Close range and moves in its spotlight. It can attack from either place.',
        ),
        'While it has a duplicate, each attacker rolls a d6, and misses if it is odd.',
      ),
      doubleStrike(dice('2d8+2')),
    ],
  },
  {
    name: 'Giant Eagle',
    tier: 2,
    type: 'skulk',
    about: 'A raptor large enough to carry a person off, and let go.',
    difficulty: 14,
    thresholds: [8, 19],
    hp: 4,
    stress: 4,
    attack: ['Claws and Beak', '+1', 'very-close', '2d6+3', 'physical'],
    features: [
      passive('Flight', stance('Flight', mod('difficulty', 3))),
      act(
        'Deadly Dive',
        attack({
          cost: { stress: 1 },
          target: pcs('far'),
          steps: [damage(dice('2d10+2'), 'physical'), knockedOver()],
        }),
      ),
      act(
        'Take Off',
        attack({
          target: pcs('very-close'),
          steps: [
            damage(dice('2d4+3'), 'physical'),
            resist(
              'agility',
              [
                inflict('In Its Talons', 'Restrained', 'temporary'),
                remind('It lifts them to Very Far range overhead.'),
              ],
              [],
              14,
            ),
          ],
        }),
      ),
      act(
        'Deadly Drop',
        action({
          target: pcs(),
          steps: [
            them(end('In Its Talons')),
            them(
              grant('Falling', 'scene', {
                reminder: 'You land unless the party’s next action saves you.',
                abilities: [
                  offer('acts', [], {
                    name: 'Hit the ground',
                    steps: [damage(dice('2d20'), 'physical'), end()],
                  }),
                ],
              }),
            ),
          ],
        }),
        'While it flies with someone in its talons.',
      ),
    ],
  },
  {
    name: 'Masked Thief',
    tier: 2,
    type: 'skulk',
    about: 'A showy acrobat who wants your things, and an audience.',
    difficulty: 14,
    thresholds: [8, 17],
    hp: 4,
    stress: 5,
    attack: ['Backsword', '+3', 'melee', '2d8+3', 'physical'],
    experiences: { Acrobatics: 3 },
    features: [
      act(
        'Quick Hands',
        attack({
          target: pcs('melee'),
          steps: [
            damage(dice('1d8+2'), 'physical'),
            remind('It steals one of their items or consumables.'),
          ],
        }),
      ),
      act(
        'Escape Plan',
        action({
          cost: { stress: 1 },
          target: pcs(undefined, ANY),
          steps: [
            resist(
              'agility',
              [held('Strung Up', ['Restrained', 'Vulnerable'], ['finesse', 'strength'], 13)],
              [],
              13,
            ),
          ],
        }),
        'Everyone in Very Close range of a snare, which can be anywhere.',
      ),
    ],
  },
  {
    name: 'Siren',
    tier: 2,
    type: 'skulk',
    about: 'A fish-tailed singer whose audience is also her dinner.',
    difficulty: 14,
    thresholds: [9, 18],
    hp: 5,
    stress: 3,
    attack: ['Distended Jaw Bite', '+2', 'melee', '2d6+3', 'physical'],
    experiences: { 'Song Repertoire': 3 },
    features: [
      passive(
        'Captive Audience',
        auto('damage', ['weapon'], {
          against: 'Entranced',
          modifiers: [mod('instead', dice('2d10+1'))],
        }),
      ),
      act(
        'Enchanting Song',
        action({
          cost: { fear: 1 },
          target: pcs('close', ANY),
          steps: [end('Harmony'), resist('instinct', [ENTRANCED])],
        }),
        action({
          name: 'Join the song',
          cost: { stress: 1 },
          target: ally(),
          steps: [
            them(
              grant('Harmony', 'scene', {
                tokens: { amount: 1 },
                stacks: true,
                reminder: 'It is only for the song, which must come next.',
                passives: [mod('difficulty', per('tokens'))],
              }),
            ),
          ],
        }),
        'Other Sirens can join first, from Close range of the target.',
      ),
    ],
  },
  {
    name: 'Stonewraith',
    tier: 2,
    type: 'skulk',
    about: 'A great cat of slate that stalks intruders from inside the rock.',
    difficulty: 13,
    thresholds: [11, 22],
    hp: 6,
    stress: 3,
    attack: ['Bite and Claws', '+3', 'melee', '2d8+6', 'physical'],
    experiences: { Stonesense: 3 },
    features: [
      passive(
        'Stonestrider',
        action({ steps: [hides('In the Stone', { passives: bothKinds('immune') })] }),
        'It moves freely through stone and earth.',
      ),
      act(
        'Rocky Ambush',
        action({
          cost: { stress: 1 },
          while: 'hidden',
          target: pcs('very-close'),
          steps: [
            resist(
              ['agility', 'instinct'],
              [damage(dice('2d8'), 'physical'), inflict('Pounced On', 'Restrained', 'temporary')],
              [],
              15,
            ),
          ],
        }),
        auto('damage', ['own'], { steps: [lift('Hidden')] }),
        'It leaps to Melee range.',
      ),
      act(
        'Avalanche Roar',
        action({
          cost: { fear: 1 },
          target: pcs('close', ANY),
          steps: [resist('agility', [damage(dice('2d10'), 'physical')], [], 14), task(8)],
        }),
        'Only in a cave. Resume the countdown when they start to clear the rubble.',
      ),
      momentum(),
    ],
  },
];
