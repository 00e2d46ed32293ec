import * as v from 'valibot';
import type { SheetState } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { targetSchema } from '@/rules/core/attempt/attempt';
import { formulaSchema } from '@/rules/core/dice/notation';
import { certain, combine, mapOdds } from '@/rules/core/dice/odds';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import { nonZero, sumOf } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { flag, integer, many, maybe, oneOf, termSchema } from '@/rules/core/sheet/schema';
import { rulingsUsed } from '@/rules/core/table/rulings';
import { capitalise } from '@/rules/core/words';
import { costsOfUsing, requireAble } from './actions';
import { inflictedSchema } from './attempts';
import { hunters, isHunter, type Attack, type Creature } from './creature';
import { attackTerms, checkTerms, coreThreshold, damageOf, fallsShort } from './numbers';
import { judgeOpposed, leanOf, LEANS, pairOdds, type Outcome } from './pairs';
import { CANCELLING, LAST_DIE, TIES } from './rulings';
import { ATTRIBUTES } from './terms';

// From what has been picked to a roll's modifiers, threshold and costs.

export const KINDS = ['proactive', 'reactive', 'opposed', 'attack'] as const;

export const setupSchema = v.object({
  kind: oneOf(KINDS, 'proactive'),
  attribute: oneOf(ATTRIBUTES, 'strength'),
  attack: maybe(v.string()),
  /** Whom it attacks, or the one whom it opposes. */
  targets: many(targetSchema),
  /** In a tidy setup: its ability forces a check, in place of an attack roll. */
  forces: flag(),
  /** A DT, a Hit Threshold, or the total that the other side has already rolled. */
  threshold: maybe(v.number()),
  bonus: integer(),
  edges: integer(),
  setbacks: integer(),
  usesBoon: flag(),
  /** OB-2: how the other side rolls here. Without a modifier or a sheet, its total is typed in. */
  counter: oneOf(ATTRIBUTES, 'strength'),
  counterModifier: maybe(v.number()),
  counterLean: oneOf(LEANS, 'even'),
  /** The status that a success ends. */
  shaking: maybe(v.string()),
});
export type Setup = v.InferOutput<typeof setupSchema>;
export const setupOf = (given: v.InferInput<typeof setupSchema>) => v.parse(setupSchema, given);

export const strikeSchema = v.object({
  name: v.string(),
  damage: formulaSchema,
  type: v.string(),
  isUnwieldy: v.boolean(),
  inflicts: inflictedSchema,
  /** The target of a roll from before attempts. */
  victim: maybe(sheetIdSchema),
});

export const planSchema = v.object({
  kind: v.picklist(KINDS),
  /** Null for an attack. */
  attribute: maybe(v.picklist(ATTRIBUTES)),
  terms: many(termSchema),
  lean: v.picklist(LEANS),
  critFloor: integer(10),
  threshold: maybe(v.number()),
  rival: maybe(v.object({ name: v.string(), modifier: v.number(), lean: v.picklist(LEANS) })),
  strike: maybe(strikeSchema),
  /** Those whose owners judge it. */
  targets: many(targetSchema),
  counter: maybe(v.object({ attribute: v.picklist(ATTRIBUTES), lean: v.picklist(LEANS) })),
  shaking: maybe(v.string()),
});
export type Plan = v.InferOutput<typeof planSchema>;

/** OB-16: relaxing gives edge on a core check, and training on an attack. */
export function boonApplies(creature: Creature, { kind, attribute }: Setup): boolean {
  if (!isHunter(creature)) return false;
  return kind === 'attack'
    ? creature.boon === 'train'
    : creature.boon === 'relax' && attribute === creature.core;
}

export function rivalOf(other: Creature | undefined, setup: Setup): Plan['rival'] {
  if (setup.kind !== 'opposed') return null;
  const modifier = other ? sumOf(checkTerms(other, setup.counter)) : setup.counterModifier;
  return modifier === null
    ? null
    : { name: other?.name ?? 'Theirs', modifier, lean: setup.counterLean };
}

export const strikeOf = (creature: Creature, attack: Attack) => ({
  name: attack.name,
  damage: damageOf(creature, attack),
  type: attack.type,
  isUnwieldy: fallsShort(creature, attack),
  inflicts: attack.inflicts
    ? { name: attack.inflicts, threshold: coreThreshold(creature).value }
    : null,
  victim: null,
});

function titleOf({ kind, attribute, shaking }: Setup, attack: Attack | null): string {
  if (attack) return `${attack.name} attack`;
  if (shaking !== null) return `${capitalise(attribute)} against ${shaking}`;
  return kind === 'proactive'
    ? `${capitalise(attribute)} check`
    : `${capitalise(kind)} ${capitalise(attribute)}`;
}

export function planCheck(gameState: SheetState, creature: Creature, setup: Setup) {
  const rulings = rulingsUsed(gameState, creature.id, [CANCELLING, TIES, LAST_DIE]);
  const attack =
    setup.kind === 'attack'
      ? itemIn(
          creature.attacks,
          setup.attack ?? refuse('Add a weapon or an ability to the sheet first.'),
          'attack',
        )
      : null;
  // OB-2: events can force a roll on someone who cannot act.
  if (setup.kind !== 'reactive') requireAble(creature);
  const strike = attack && strikeOf(creature, attack);
  const opposed = setup.kind === 'opposed' ? setup.targets.slice(0, 1) : [];
  // A Hunter's figures are no secret, so their side of it is thrown with this roll.
  const hunter = hunters.find(gameState, opposed[0]?.id ?? null);
  const targets = attack ? setup.targets : hunter ? [] : opposed;
  const rival = targets.length > 0 ? null : rivalOf(hunter, setup);
  const usesBoon = setup.usesBoon && boonApplies(creature, setup);
  const terms = attack ? attackTerms(creature, attack) : checkTerms(creature, setup.attribute);

  const plan: Plan = {
    kind: setup.kind,
    attribute: attack ? null : setup.attribute,
    terms: [...terms, ...nonZero([{ label: 'Bonus', value: setup.bonus }])],
    lean: leanOf(
      setup.edges + Number(usesBoon),
      setup.setbacks + Number(strike?.isUnwieldy ?? 0),
      rulings,
    ),
    critFloor: attack?.critFloor ?? 10,
    threshold: rival || targets.length > 0 ? null : setup.threshold,
    rival,
    strike,
    targets,
    counter:
      setup.kind === 'opposed' ? { attribute: setup.counter, lean: setup.counterLean } : null,
    shaking: attack ? null : setup.shaking,
  };
  const costs = [
    ...(attack ? costsOfUsing(gameState, creature, attack) : []),
    ...(usesBoon ? [hunters.on(creature).set('boon', null, 'Downtime edge used')] : []),
  ];
  return { title: titleOf(setup, attack), plan, costs, rulings };
}

/** OB-1: meeting a threshold succeeds. */
export function judge(
  { kind }: Plan,
  total: number,
  against: number,
  rulings: Record<string, string>,
): Outcome {
  if (kind === 'opposed') return judgeOpposed(total, against, rulings);
  return total >= against ? 'success' : 'failure';
}

/** `success` is null while there is nothing to compare with. */
export function checkOdds(plan: Plan, rulings: Record<string, string>) {
  const { rival, threshold } = plan;
  const pairs = pairOdds(plan.lean, plan.critFloor);
  const criticals = mapOdds(pairs, ({ critical }) => critical);
  const totals = mapOdds(pairs, ({ total }) => total + sumOf(plan.terms));
  const fixed = threshold === null ? null : certain(threshold);
  const against = rival
    ? mapOdds(pairOdds(rival.lean, 10), ({ total }) => total + rival.modifier)
    : fixed;
  const outcomes =
    against && combine(totals, against, (total, theirs) => judge(plan, total, theirs, rulings));
  return {
    success: outcomes && (outcomes.get('success') ?? 0),
    tie: outcomes?.get('tie') ?? 0,
    criticalSuccess: criticals.get('success') ?? 0,
    criticalFailure: criticals.get('failure') ?? 0,
  };
}
