import { ANY } from '../../abilities/amount';
import {
  action,
  ally,
  clear,
  condition,
  damage,
  dice,
  grant,
  lose,
  mark,
  offer,
  remind,
  them,
} from '../../abilities/write';
import type { Setting, StatBlock } from './stat-block';
import {
  act,
  attack,
  countdown,
  due,
  groupAttack,
  held,
  horde,
  minion,
  passive,
  pcs,
  react,
  relentless,
  resist,
  summon,
} from './write';

// Invented for this app.

export const originals = (): StatBlock[] => [
  {
    name: 'Drowned Bellringer',
    tier: 1,
    type: 'bruiser',
    about: 'Still keeps the hours, and silences whatever interrupts.',
    difficulty: 14,
    thresholds: [8, 15],
    hp: 7,
    stress: 3,
    attack: ['Iron clapper', '+2', 'very-close', '1d12+2', 'physical'],
    experiences: { 'Knows the ruin': 2 },
    features: [
      act(
        'Toll',
        action({ cost: { fear: 1 }, target: pcs('close', ANY), steps: [them(mark('stress'))] }),
      ),
    ],
  },
  {
    name: 'Reed Lurker',
    tier: 1,
    type: 'skulk',
    about: 'Strikes from under the walkway, then sinks out of sight.',
    difficulty: 11,
    thresholds: [5, 9],
    hp: 3,
    stress: 2,
    attack: ['Eel spear', '+1', 'melee', '1d6+2', 'physical'],
    features: [
      act(
        'From Below',
        attack({
          cost: { stress: 1 },
          steps: [damage(dice('1d10+3'), 'physical'), condition('Hidden')],
        }),
        'Only against someone who stands over water.',
      ),
    ],
  },
  {
    name: 'Candle Imp',
    tier: 1,
    type: 'minion',
    about: 'Wants everything to be a little more on fire.',
    difficulty: 10,
    thresholds: [],
    hp: 1,
    stress: 1,
    attack: ['Hot wax', '-2', 'very-close', '2', 'magic'],
    features: [minion(3), { ...groupAttack(2, 'magic'), name: 'All Wicks at Once' }],
  },
  {
    name: 'Granary Moths',
    tier: 1,
    type: 'horde',
    about: 'Drawn to lamps, bread and wool.',
    difficulty: 10,
    thresholds: [5, 10],
    hp: 5,
    stress: 2,
    attack: ['Smothering wings', '-1', 'melee', '1d8+2', 'physical'],
    features: [
      horde('1d4+1'),
      act(
        'Wing Dust',
        attack({
          cost: { stress: 1 },
          target: pcs('very-close', ANY),
          steps: [damage(dice('1d6+1'), 'magic')],
        }),
        'Their lights go out.',
      ),
    ],
  },
  {
    name: 'Tithe Collector',
    tier: 1,
    type: 'social',
    about: 'Has your name written down already.',
    difficulty: 13,
    thresholds: [4, 8],
    hp: 3,
    stress: 4,
    attack: ['Brass-bound ledger', '-2', 'melee', '1d4+1', 'physical'],
    experiences: { 'Small print': 3 },
    features: [
      react(
        'Noted',
        action({
          cost: { stress: 1 },
          target: pcs(),
          options: [
            { name: 'Hope', steps: [them(lose('hope'))] },
            { name: 'Gold', steps: [them(lose('gold'))] },
          ],
        }),
        'When someone lies to them. The liar chooses.',
      ),
    ],
  },
  {
    name: 'Hedge Poacher',
    tier: 1,
    type: 'ranged',
    about: 'Shoots once, and is somewhere else.',
    difficulty: 11,
    thresholds: [4, 8],
    hp: 3,
    stress: 2,
    attack: ['Yew bow', '+1', 'far', '1d8+3', 'physical'],
    features: [
      react(
        'Wire Snare',
        action({
          cost: { fear: 1 },
          target: pcs('melee'),
          steps: [held('Snared', ['Restrained'], ['finesse'])],
        }),
        'When someone closes to Melee range.',
      ),
    ],
  },
  {
    name: 'Lockgate Guard',
    tier: 1,
    type: 'standard',
    about: 'Underpaid, and happier to shove than to stab.',
    difficulty: 12,
    thresholds: [6, 11],
    hp: 4,
    stress: 3,
    attack: ['Boathook', '+1', 'very-close', '1d8+1', 'physical'],
    features: [
      act(
        'Over the Side',
        offer('dealt', ['attack'], {
          cost: { stress: 1 },
          steps: [remind('The target tips into whatever is nearest and wettest.')],
        }),
      ),
    ],
  },
  {
    name: 'Kiln Mother',
    tier: 2,
    type: 'leader',
    about: 'Fires her children from river clay, and never has enough.',
    difficulty: 15,
    thresholds: [12, 24],
    hp: 7,
    stress: 4,
    attack: ['Glowing tongs', '+3', 'very-close', '2d10+3', 'physical'],
    features: [
      act(
        'Fresh from the Fire',
        action({ cost: { fear: 2 }, steps: [summon('Candle Imp', dice('1d4'))] }),
      ),
      passive(
        'Baked Hard',
        'Allies in Very Close range of her cannot be set alight or knocked down.',
      ),
    ],
  },
  {
    name: 'Lantern Widow',
    tier: 2,
    type: 'support',
    about: 'Leads the lost onward. It is never toward home.',
    difficulty: 14,
    thresholds: [8, 17],
    hp: 4,
    stress: 5,
    attack: ['Cold light', '+1', 'far', '2d6+2', 'magic'],
    features: [
      act(
        'Trim the Wick',
        action({ cost: { stress: 1 }, target: ally(), steps: [them(clear('hp'))] }),
        'The ally sheds a condition too.',
      ),
    ],
  },
  {
    name: 'Weir Serpent',
    tier: 2,
    type: 'solo',
    about: 'The river stops when it sleeps.',
    difficulty: 15,
    thresholds: [13, 26],
    hp: 9,
    stress: 4,
    attack: ['Millstone jaws', '+3', 'very-close', '2d12+3', 'physical'],
    features: [
      relentless(2),
      act(
        'Open the Sluice',
        attack({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [damage(dice('2d8+4'), 'physical')],
        }),
        'They must stand in a line.',
      ),
      react(
        'Coil',
        offer('struck', ['severe'], {
          cost: { stress: 1 },
          target: pcs(),
          steps: [them(condition('Restrained'))],
        }),
      ),
    ],
  },
  {
    name: 'Glass Inquisitor',
    tier: 3,
    type: 'standard',
    about: 'You can see straight through it. It returns the favor.',
    difficulty: 17,
    thresholds: [19, 34],
    hp: 6,
    stress: 4,
    attack: ['Splinter of truth', '+3', 'close', '3d8+4', 'magic'],
    features: [
      react(
        'Shiver',
        offer('struck', ['wounded'], {
          cost: { stress: 1 },
          target: pcs('melee', ANY),
          steps: [damage(dice('2d6+3'), 'physical')],
        }),
      ),
    ],
  },
  {
    name: 'The Last Winter',
    tier: 4,
    type: 'solo',
    about: 'It has outlived every spring so far.',
    difficulty: 20,
    thresholds: [36, 68],
    hp: 11,
    stress: 6,
    attack: ['Killing frost', '+7', 'far', '4d12+12', 'magic'],
    features: [
      relentless(3),
      act(
        'Whiteout',
        attack({
          cost: { fear: 2 },
          target: pcs('far', ANY),
          steps: [
            damage(dice('4d8+8'), 'magic'),
            them(
              grant('Frostbitten', 'rest', {
                conditions: ['Vulnerable'],
                reminder: 'Warmth ends it.',
              }),
            ),
          ],
        }),
      ),
      passive('Long Night', 'No rest can be taken within sight of it.'),
    ],
  },
];

export const originalSettings = (): Setting[] => [
  {
    name: 'Flooded Belfry',
    tier: 1,
    type: 'exploration',
    difficulty: 12,
    about: 'Rotten walkways over black water, and a bell rope that still moves.',
    adversaries: ['Drowned Bellringer', 'Reed Lurker'],
    features: [
      act(
        'The Planks Give',
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [resist('agility', [damage(dice('1d8+1'), 'physical')])],
        }),
      ),
    ],
  },
  {
    name: 'Night Ferry',
    tier: 2,
    type: 'traversal',
    difficulty: 14,
    about: 'One rope, one lamp, and more passengers than boarded.',
    adversaries: ['Lantern Widow', 'Weir Serpent'],
    features: [
      act(
        'The Rope Frays',
        action({ cost: { fear: 1 }, steps: [countdown(dice('1d6+2'), { kind: 'consequence' })] }),
        due('fired', [], { steps: [remind('The current takes the ferry.')] }),
      ),
    ],
  },
];
