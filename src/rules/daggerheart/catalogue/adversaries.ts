import { orRefuse } from '@/rules/core/action/refusal';
import { formulaOf, parseNotation } from '@/rules/core/dice/notation';
import { boxes } from '@/rules/core/sheet/sheet';
import { keyed } from '@/rules/core/table/sample';
import type { DamageType } from '../character/traits';
import { foeFeature, type AdversaryValues, type FoeFeature } from '../gm/adversary';
import { recordFrom, type Given } from './records';

// Invented for this app.

type Figures = [
  difficulty: number,
  major: number | null,
  severe: number | null,
  hp: number,
  stress: number,
];
type Attack = [
  name: string,
  modifier: number,
  range: AdversaryValues['range'],
  damage: string,
  type?: DamageType,
];

function foe(
  name: string,
  tier: number,
  type: AdversaryValues['type'],
  figures: Figures,
  attack: Attack,
  rest: Omit<Given<'adversary'>, 'name'>,
) {
  const [difficulty, major, severe, hp, stress] = figures;
  const [attackName, flat, range, damage, damageType] = attack;
  return recordFrom('adversary', {
    ...{ name, tier, type, difficulty, major, severe, hp: boxes(hp), stress: boxes(stress) },
    ...{
      attackName,
      attackModifier: { dice: [], flat },
      range,
      damage: orRefuse(parseNotation(damage)),
      damageType,
    },
    ...rest,
  });
}

const ofKind = (kind: FoeFeature['kind']) => (name: string, text: string) =>
  foeFeature(name, kind, text);
const [passive, act, react] = [ofKind('passive'), ofKind('action'), ofKind('reaction')];

export const ADVERSARIES = [
  foe(
    'Drowned Bellringer',
    1,
    'bruiser',
    [14, 8, 15, 7, 3],
    ['Iron clapper', 2, 'very-close', '1d12+2'],
    {
      text: 'Still keeps the hours, and silences whatever interrupts.',
      experiences: keyed({ name: 'Knows the ruin' }),
      features: [
        act(
          'Toll',
          'Spend a Fear. The bell shakes the water, and everyone in Close range marks a Stress.',
        ),
      ],
    },
  ),
  foe('Reed Lurker', 1, 'skulk', [11, 5, 9, 3, 2], ['Eel spear', 1, 'melee', '1d6+2'], {
    text: 'Strikes from under the walkway, then sinks out of sight.',
    features: [
      act(
        'From Below',
        'Mark a Stress to attack someone standing over water for 1d10+3 physical damage, then become Hidden.',
      ),
    ],
  }),
  foe(
    'Candle Imp',
    1,
    'minion',
    [10, null, null, 1, 1],
    ['Hot wax', -2, 'very-close', '2', 'magic'],
    {
      text: 'Wants everything to be a little more on fire.',
      minion: 3,
      features: [
        act(
          'All Wicks at Once',
          'Spend a Fear. Every imp that can reach one target joins a single roll, and each adds its damage.',
        ),
      ],
    },
  ),
  foe('Granary Moths', 1, 'horde', [10, 5, 10, 5, 2], ['Smothering wings', -1, 'melee', '1d8+2'], {
    text: 'Drawn to lamps, bread and wool.',
    horde: formulaOf(1, 4, 1),
    features: [
      act(
        'Wing Dust',
        'Mark a Stress to attack everyone in Very Close range for 1d6+1 magic damage. Their lights go out.',
      ),
    ],
  }),
  foe(
    'Tithe Collector',
    1,
    'social',
    [13, 4, 8, 3, 4],
    ['Brass-bound ledger', -2, 'melee', '1d4+1'],
    {
      text: 'Has your name written down already.',
      experiences: keyed({ name: 'Small print', bonus: 3 }),
      features: [
        react(
          'Noted',
          'When someone lies to them, mark a Stress. The liar loses a Hope or pays a handful of gold.',
        ),
      ],
    },
  ),
  foe('Hedge Poacher', 1, 'ranged', [11, 4, 8, 3, 2], ['Yew bow', 1, 'far', '1d8+3'], {
    text: 'Shoots once, and is somewhere else.',
    features: [
      react(
        'Wire Snare',
        'When someone closes to Melee, spend a Fear. They are Restrained until they cut free.',
      ),
    ],
  }),
  foe('Lockgate Guard', 1, 'standard', [12, 6, 11, 4, 3], ['Boathook', 1, 'very-close', '1d8+1'], {
    text: 'Underpaid, and happier to shove than to stab.',
    features: [
      act(
        'Over the Side',
        'Mark a Stress after a hit to tip the target into whatever is nearest and wettest.',
      ),
    ],
  }),
  foe(
    'Kiln Mother',
    2,
    'leader',
    [15, 12, 24, 7, 4],
    ['Glowing tongs', 3, 'very-close', '2d10+3'],
    {
      text: 'Fires her children from river clay, and never has enough.',
      features: [
        act('Fresh from the Fire', 'Spend 2 Fear. 1d4 Candle Imps scramble out of her apron.'),
        passive(
          'Baked Hard',
          'Allies in Very Close range of her cannot be set alight or knocked down.',
        ),
      ],
    },
  ),
  foe(
    'Lantern Widow',
    2,
    'support',
    [14, 8, 17, 4, 5],
    ['Cold light', 1, 'far', '2d6+2', 'magic'],
    {
      text: 'Leads the lost onward. It is never toward home.',
      features: [
        act(
          'Trim the Wick',
          'Mark a Stress. An ally in her light clears an HP and sheds a condition.',
        ),
      ],
    },
  ),
  foe(
    'Weir Serpent',
    2,
    'solo',
    [15, 13, 26, 9, 4],
    ['Millstone jaws', 3, 'very-close', '2d12+3'],
    {
      text: 'The river stops when it sleeps.',
      relentless: 2,
      features: [
        act(
          'Open the Sluice',
          'Spend a Fear to attack everyone in a line out to Far range for 2d8+4 physical damage.',
        ),
        react('Coil', 'When it takes Severe damage, mark a Stress to Restrain whoever is nearest.'),
      ],
    },
  ),
  foe(
    'Glass Inquisitor',
    3,
    'standard',
    [17, 19, 34, 6, 4],
    ['Splinter of truth', 3, 'close', '3d8+4', 'magic'],
    {
      text: 'You can see straight through it. It returns the favor.',
      features: [
        react(
          'Shiver',
          'When it marks an HP, mark a Stress. Everyone in Melee takes 2d6+3 physical damage.',
        ),
      ],
    },
  ),
  foe(
    'The Last Winter',
    4,
    'solo',
    [20, 36, 68, 11, 6],
    ['Killing frost', 7, 'far', '4d12+12', 'magic'],
    {
      text: 'It has outlived every spring so far.',
      relentless: 3,
      features: [
        act(
          'Whiteout',
          'Spend 2 Fear to attack everyone in Far range for 4d8+8 magic damage. Those it hits are Vulnerable until warmed.',
        ),
        passive('Long Night', 'No rest can be taken within sight of it.'),
      ],
    },
  ),
];

export const ENVIRONMENTS = [
  recordFrom('environment', {
    name: 'Flooded Belfry',
    difficulty: 12,
    text: 'Rotten walkways over black water, and a bell rope that still moves.',
    features: [
      act(
        'The Planks Give',
        'Spend a Fear. Someone reacts with Agility or drops through, for 1d8+1 physical damage.',
      ),
    ],
  }),
  recordFrom('environment', {
    name: 'Night Ferry',
    tier: 2,
    type: 'traversal',
    difficulty: 14,
    text: 'One rope, one lamp, and more passengers than boarded.',
    features: [
      act(
        'The Rope Frays',
        'Spend a Fear to start a consequence countdown at 1d6+2. At 0, the current takes the ferry.',
      ),
    ],
  }),
];
