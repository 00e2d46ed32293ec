import {
  counted,
  drop,
  facesOf,
  type DiceSource,
  type Die,
  type DieSpec,
} from '@/rules/core/dice/dice';
import { diceFor, MAX_DICE, type Formula } from '@/rules/core/dice/notation';
import { sum, type Term } from '@/rules/core/numbers';
import type { Applying } from '../abilities/in-play';
import type { Modifier, ModifierKind } from '../abilities/modifier';
import type { Creature } from '../character/conditions';
import { amountOf, formulaFrom } from '../character/derived';

// DH-34: what features do to the dice of a damage roll.

type Changing = Pick<Applying, 'name' | 'modifier' | 'scope'>;

const LARGEST_GROWN = 12;

function resized(sides: number, steps: number, fixed: number): number {
  if (fixed > 0) return fixed;
  return steps > 0 && sides < LARGEST_GROWN ? Math.min(LARGEST_GROWN, sides + 2 * steps) : sides;
}

/** A limit of 0 is every die under its average. */
const isLow = ({ face, sides, label }: Die, { amount, diceOf = label }: Modifier) =>
  label === diceOf && face <= (amount === 0 ? sides / 2 : amount);

/** The same die again and again, until one shows less than the one before. */
function throwCombo(throwDice: DiceSource, spec: DieSpec): Die[] {
  const dice = throwDice([spec, spec]);
  const isRising = () => (dice.at(-1)?.face ?? 0) >= (dice.at(-2)?.face ?? 0);
  while (isRising() && dice.length < MAX_DICE) dice.push(...throwDice([spec]));
  return dice;
}

/** What a modifier adds by counting dice as other than they fell. */
function recount(dice: readonly Die[], { does, amount }: Modifier): number {
  const faces = facesOf(dice);
  switch (does) {
    case 'ones-count':
      return sum(dice.filter(({ face }) => face === 1).map(({ sides }) => (amount || sides) - 1));
    case 'max-die':
      return Math.max(0, ...dice.map(({ face, sides }) => sides - face));
    case 'best-twice':
      return Math.max(0, ...faces);
    case 'matches-double':
      return sum(faces.filter((face) => faces.indexOf(face) !== faces.lastIndexOf(face)));
    default:
      return 0;
  }
}

const specOf = ({ sides, role, label }: Die): DieSpec => ({ sides, role, label });

export function throwDamageDice(
  throwDice: DiceSource,
  striker: Creature,
  formula: Formula,
  all: readonly Changing[],
  label?: string,
) {
  const of = (kind: ModifierKind) => all.filter(({ modifier }) => modifier.does === kind);
  const amountsOf = (kind: ModifierKind) =>
    of(kind).map(({ modifier, scope }) => amountOf(striker, modifier, scope));
  const has = (kind: ModifierKind) => of(kind).length > 0;

  const more = sum(amountsOf('extra-die')) + of('drop-lowest').length;
  const fixed = Math.max(
    0,
    ...of('die-size').map(({ modifier }) => modifier.die ?? modifier.amount),
  );
  const own = formula.dice.map(({ count, sides }, at) => ({
    count: at === 0 ? count + more : count,
    sides: resized(sides, sum(amountsOf('bigger-die')), fixed),
  }));
  const ownSpecs = diceFor({ dice: own, flat: 0 }, 'damage', label);
  const added = of('damage').map(({ name, modifier, scope }) => ({
    name,
    formula: formulaFrom(striker, modifier, scope),
  }));
  let dice = throwDice([
    ...ownSpecs,
    ...added.flatMap((each) => diceFor(each.formula, 'damage', each.name)),
  ]);

  const dropped = dice
    .slice(0, ownSpecs.length)
    .toSorted((a, b) => a.face - b.face)
    .slice(0, of('drop-lowest').length);
  const low = dice.filter(
    (die) =>
      !dropped.includes(die) && of('reroll-low').some(({ modifier }) => isLow(die, modifier)),
  );
  const again = (these: readonly Die[]) => (these.length > 0 ? throwDice(these.map(specOf)) : []);
  dice = [
    ...dice.map((die) => ([...dropped, ...low].includes(die) ? drop(die) : die)),
    ...again(low),
  ];
  if (has('explode'))
    dice = [...dice, ...again(counted(dice).filter(({ face, sides }) => face === sides))];

  for (const { name, modifier, scope } of of('combo'))
    for (const spec of diceFor(formulaFrom(striker, modifier, scope), 'damage', name))
      dice = [...dice, ...throwCombo(throwDice, spec)];

  const terms: Term[] = [
    ...added.map(({ name, formula: { flat } }) => ({ label: name, value: flat })),
    ...all.map(({ name, modifier }) => ({ label: name, value: recount(counted(dice), modifier) })),
  ];
  return { dice, terms };
}
