import { counted, drop, type DiceSource, type Die, type DieSpec } from '@/rules/core/dice/dice';
import { diceFor, type Formula } from '@/rules/core/dice/notation';
import { sum, type Term } from '@/rules/core/numbers';
import type { Applying } from '../abilities/in-play';
import type { ModifierKind } from '../abilities/modifier';
import type { Character } from '../character/character';
import { amountOf, formulaFrom } from '../character/derived';

// DH-34: what features do to the dice of a damage roll.

type Changing = Pick<Applying, 'name' | 'modifier' | 'scope'>;

const LARGEST_GROWN = 12;

function resized(sides: number, steps: number, fixed: number): number {
  if (fixed > 0) return fixed;
  return steps > 0 && sides < LARGEST_GROWN ? Math.min(LARGEST_GROWN, sides + 2 * steps) : sides;
}

/** A limit of 0 is every die under its average. */
const isLow = ({ face, sides }: Die, limit: number) => face <= (limit === 0 ? sides / 2 : limit);

const specOf = ({ sides, role, label }: Die): DieSpec => ({ sides, role, label });

export function throwDamageDice(
  throwDice: DiceSource,
  pc: Character,
  formula: Formula,
  all: readonly Changing[],
  label?: string,
) {
  const of = (kind: ModifierKind) => all.filter(({ modifier }) => modifier.does === kind);
  const amountsOf = (kind: ModifierKind) =>
    of(kind).map(({ modifier, scope }) => amountOf(pc, modifier, scope));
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
    formula: formulaFrom(pc, modifier, scope),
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
    (die) => !dropped.includes(die) && amountsOf('reroll-low').some((limit) => isLow(die, limit)),
  );
  const again = (these: readonly Die[]) => (these.length > 0 ? throwDice(these.map(specOf)) : []);
  dice = [
    ...dice.map((die) => ([...dropped, ...low].includes(die) ? drop(die) : die)),
    ...again(low),
  ];
  if (has('explode'))
    dice = [...dice, ...again(counted(dice).filter(({ face, sides }) => face === sides))];

  const ones = counted(dice).filter(({ face }) => face === 1).length;
  const shortfall = Math.max(0, ...counted(dice).map(({ face, sides }) => sides - face));
  const terms: Term[] = [
    ...added.map(({ name, formula: { flat } }) => ({ label: name, value: flat })),
    ...of('ones-count').map(({ name, modifier }) => ({
      label: name,
      value: ones * (modifier.amount - 1),
    })),
    ...of('max-die')
      .slice(0, 1)
      .map(({ name }) => ({ label: name, value: shortfall })),
  ];
  return { dice, terms };
}
