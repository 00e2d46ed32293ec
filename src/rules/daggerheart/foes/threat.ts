import type { SheetState } from '@/rules/core/action/action';
import { tryRule } from '@/rules/core/action/refusal';
import { addFormulas, type Formula } from '@/rules/core/dice/notation';
import {
  branch,
  certain,
  dieOdds,
  mapOdds,
  sumOdds,
  type Distribution,
} from '@/rules/core/dice/odds';
import { toSheetId, type SheetId } from '@/rules/core/ids';
import { sum, times } from '@/rules/core/numbers';
import { privateLog, roomOn } from '@/rules/core/sheet/sheet';
import { modifiersOf, type Occasion } from '../abilities/in-play';
import type { ModifierKind } from '../abilities/modifier';
import { characters, type Character } from '../character/character';
import { isLiving, type Creature } from '../character/conditions';
import { formulaFrom } from '../character/derived';
import type { Table } from '../gm/table';
import { harmToAdversary } from '../harm/foe-harm';
import { harmToCharacter } from '../harm/harm';
import { oddsOf, planRoll, setupOf } from '../roll/roll-plan';
import { unarmedTrait, weaponsOf, type Source } from '../roll/roll-source';
import { standardDamage, type Adversary, type AdversaryValues } from './adversary';
import { adversaryOdds, BLANK_ATTACK, planAdversaryRoll } from './adversary-plan';
import { difficultyOf } from './foe-figures';

// How dangerous an adversary is to this party, from exact odds. Only standard attacks and passives count, and no armor is marked.

export interface Threat {
  against: { id: SheetId; name: string; chance: number; meanHp: number }[];
  /** The mean number of attacks that fell it, as the characters take turns. Null if they cannot. */
  attacksToFell: number | null;
}

/** DH-19: a critical adds the most that the dice could show. */
function damageOdds({ dice, flat }: Formula, isCritical: boolean): Distribution {
  const sides = dice.flatMap((group) => times(group.count, () => group.sides));
  return sumOdds([certain(flat + (isCritical ? sum(sides) : 0)), ...sides.map(dieOdds)]);
}

const meanOf = (odds: Distribution) => sum([...odds].map(([value, chance]) => value * chance));

/** The HP that one attack marks, a miss's 0 included. */
function marksOdds(
  hit: number,
  critical: number,
  damage: Formula,
  marks: (amount: number) => number,
): Distribution {
  const outcomes = new Map([
    ['miss', 1 - hit],
    ['hit', hit - critical],
    ['critical', critical],
  ]);
  return branch(outcomes, (outcome) =>
    outcome === 'miss' ? certain(0) : mapOdds(damageOdds(damage, outcome === 'critical'), marks),
  );
}

/** With what its passives do to the dice. */
function withPassives(striker: Creature, formula: Formula, occasion: Occasion): Formula {
  const of = (kind: ModifierKind) =>
    modifiersOf(striker, [kind], occasion).map(({ modifier, scope }) =>
      formulaFrom(striker, modifier, scope),
    );
  return of('damage').reduce(addFormulas, of('instead').at(-1) ?? formula);
}

function threatTo(gameState: SheetState, foe: Adversary, pc: Character): Threat['against'][number] {
  const plan = planAdversaryRoll(gameState, foe, { ...BLANK_ATTACK, targets: [pc.id] });
  const chance = adversaryOdds(plan).success;
  const natural = adversaryOdds({ ...plan, targets: [{ needs: Infinity }] }).success;
  const damage = withPassives(foe, standardDamage(foe), { ...plan.occasion, at: 'damage' });
  const marks = marksOdds(
    chance,
    natural,
    damage,
    (amount) => harmToCharacter(gameState, pc, { amount, type: foe.damageType }).hp,
  );
  return { id: pc.id, name: pc.name, chance, meanHp: meanOf(marks) / chance };
}

function attackOdds(gameState: SheetState, pc: Character, foe: Adversary): Distribution {
  const [weapon] = weaponsOf(pc).toSorted(
    (a, b) => Number(b.slot === 'primary') - Number(a.slot === 'primary'),
  );
  const source: Source = weapon
    ? { type: 'weapon', id: weapon.id }
    : { type: 'unarmed', trait: unarmedTrait(pc) };
  const setup = setupOf({ source, aim: { difficulties: [difficultyOf(foe)] } });
  const planned = tryRule(() => planRoll(gameState, pc, setup));
  const strike = planned.ok && planned.value.strike;
  if (!strike) return certain(0);

  const { tags, using, usingName } = planned.value;
  const odds = oddsOf(gameState, pc, setup, planned.value);
  const hit = odds.critical + odds['success-hope'] + odds['success-fear'];
  const damage = withPassives(pc, strike.formula, { tags: [...tags, 'success'], using, usingName });
  return marksOdds(
    hit,
    odds.critical,
    damage,
    (amount) => harmToAdversary(gameState, foe, { amount, type: strike.type }).hp,
  );
}

/** For each attacker, the mean from their turn on, with `left` HP to go. `known` has the same for less HP. */
function meansWith(
  left: number,
  attacks: readonly Distribution[],
  known: readonly number[][],
): number[] {
  const next = (at: number) => (at + 1) % attacks.length;
  const steps = attacks.map((odds, at) => ({
    miss: odds.get(0) ?? 0,
    cost:
      1 +
      sum(
        [...odds].map(([marked, chance]) =>
          marked > 0 ? chance * (known[left - marked]?.[next(at)] ?? 0) : 0,
        ),
      ),
  }));
  // A whole round of misses leaves things as they were, so each mean is a geometric series.
  return steps.map((_, first) => {
    let [total, allMiss] = [0, 1];
    for (const { cost, miss } of [...steps.slice(first), ...steps.slice(0, first)]) {
      total += allMiss * cost;
      allMiss *= miss;
    }
    return total / (1 - allMiss);
  });
}

export function meanAttacks(hp: number, attacks: readonly Distribution[]): number | null {
  if (attacks.every((odds) => meanOf(odds) === 0)) return null;
  const known = [attacks.map(() => 0)];
  for (let left = 1; left <= hp; left++) known.push(meansWith(left, attacks, known));
  return sum(known[hp] ?? []) / attacks.length;
}

/** `foe` need not be in the fight. */
export function threatOf(gameState: SheetState, table: Table, values: AdversaryValues): Threat {
  const foe = { id: toSheetId('threat'), ...values, log: privateLog(table.id) };
  const party = characters.inLog(gameState, table.log).filter(isLiving);
  return {
    against: party.map((pc) => threatTo(gameState, foe, pc)),
    attacksToFell: meanAttacks(
      roomOn(foe.hp),
      party.map((pc) => attackOdds(gameState, pc, foe)),
    ),
  };
}
