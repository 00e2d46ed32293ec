import { memberOf } from '@/rules/core/collections';
import { facesOf, type DiceSource } from '@/rules/core/dice/dice';
import { diceFor } from '@/rules/core/dice/notation';
import { sum } from '@/rules/core/numbers';
import type { Creature } from '../character/conditions';
import { amountOf, formulaFrom } from '../character/derived';
import {
  everyStep,
  mainDamageIn,
  type Ability,
  type Grant,
  type Step,
  type StepOf,
} from './ability';
import { DIE_SIDES, type Amount, type Scope } from './amount';
import { modifierOf, type Modifier } from './modifier';

// An amount is its user's. It is worked out before it leaves them, in a grant or for a target.

export interface Binding {
  /** Null once the amounts have left their user. */
  user: Creature | null;
  scope: Scope;
  throwDice: DiceSource;
}

function totalFrom(faces: readonly number[], { keepsHighest, countsFrom }: Amount): number {
  if (countsFrom !== undefined) return faces.filter((face) => face >= countsFrom).length;
  return keepsHighest ? Math.max(0, ...faces) : sum(faces);
}

export function throwAmount({ user, scope, throwDice }: Binding, amount: Amount, label?: string) {
  const formula = formulaFrom(user, amount, scope);
  const specs = diceFor(formula, 'effect', label);
  const spare = amount.dropsLowest ? specs.slice(0, 1) : [];
  const thrown = facesOf(throwDice([...specs, ...spare]));
  const faces =
    spare.length > 0 ? thrown.toSpliced(thrown.indexOf(Math.min(...thrown)), 1) : thrown;
  return { faces, total: totalFrom(faces, amount) + formula.flat };
}

/** Its dice stay unthrown, for whoever holds the grant. */
function frozen<T extends Amount>({ user, scope }: Binding, amount: T): T {
  if (!amount.isCasters) return amount;
  const die = memberOf(DIE_SIDES, formulaFrom(user, amount, scope).dice[0]?.sides) ?? amount.die;
  const fixed = { amount: amountOf(user, amount, scope), per: 'one', die, grows: false };
  return { ...amount, ...fixed, byTier: undefined, isCasters: undefined };
}

function frozenSteps(binding: Binding, steps: readonly Step[] = []): Step[] {
  return steps.map((step) => ({
    ...step,
    ...('amount' in step && { amount: frozen(binding, step.amount) }),
    ...('grant' in step && { grant: frozenRules(binding, step.grant) }),
    ...('success' in step && {
      success: frozenSteps(binding, step.success),
      failure: frozenSteps(binding, step.failure),
    }),
  }));
}

const frozenAbility = (binding: Binding, ability: Ability): Ability => ({
  ...ability,
  modifiers: ability.modifiers?.map((each) => frozen(binding, each)),
  steps: frozenSteps(binding, ability.steps),
});

export const frozenGrant = (binding: Binding, grant: Grant): Grant => ({
  ...frozenRules(binding, grant),
  tokens: grant.tokens && { amount: throwAmount(binding, grant.tokens, grant.name).total },
});

/** A grant inside another throws for its tokens each time that it is given. */
const frozenRules = (binding: Binding, grant: Grant): Grant => ({
  ...grant,
  tokens: grant.tokens && frozen(binding, grant.tokens),
  passives: grant.passives?.map((each) => frozen(binding, each)),
  abilities: grant.abilities?.map((each) => frozenAbility(binding, each)),
});

export function takesChance(binding: Binding, { amount, atLeast }: StepOf<'chance'>): boolean {
  return throwAmount(binding, amount).faces.some((face) => face >= atLeast);
}

/** Only the target's owner knows what a blow will mark. */
const waitsForBlow = ({ scope }: Binding, { per }: Amount) =>
  per === 'marked' && scope.marked === undefined;

/** Steps for a target, with every die of the user's thrown. Only the target's own rolls are left. */
export function boundForTarget(binding: Binding, steps: readonly Step[]): Step[] {
  return steps.flatMap((step): Step[] => {
    if (step.does === 'chance')
      return boundForTarget(binding, takesChance(binding, step) ? step.success : step.failure);
    if ('success' in step) {
      const failure = boundForTarget(binding, step.failure);
      return [{ ...step, failure, success: boundForTarget(binding, step.success) }];
    }
    if (step.does === 'grant') return [{ ...step, grant: frozenGrant(binding, step.grant) }];
    const isThrown = 'amount' in step && !('share' in step) && !waitsForBlow(binding, step.amount);
    return [
      isThrown ? { ...step, amount: { amount: throwAmount(binding, step.amount).total } } : step,
    ];
  });
}

/** The same steps, once their main damage has been rolled as a roll of its own. */
export function withDamageRolled(steps: readonly Step[], main = mainDamageIn(steps)): Step[] {
  return steps.map((step) => {
    if (step === main) return { does: 'damage', amount: {}, share: 'full' };
    if (!('success' in step)) return step;
    return {
      ...step,
      success: withDamageRolled(step.success, main),
      failure: withDamageRolled(step.failure, main),
    };
  });
}

export const remindersIn = (steps: readonly Step[]) =>
  everyStep(steps).flatMap((step) => (step.does === 'remind' ? step.text : []));

/** A modifier that goes to another creature, with its amount worked out. */
export const thrownModifier = (binding: Binding, modifier: Modifier): Modifier =>
  modifierOf(modifier.does, {
    on: modifier.on,
    odds: modifier.odds,
    amount: throwAmount(binding, modifier).total,
  });
