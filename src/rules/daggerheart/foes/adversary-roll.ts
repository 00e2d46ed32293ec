import * as v from 'valibot';
import type { GameState, Intent, SheetState } from '@/rules/core/action/action';
import { defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { hasHit, hitsOf, isWaiting } from '@/rules/core/attempt/attempt';
import { counted, termOf, totalOf, withRole } from '@/rules/core/dice/dice';
import { termsFor } from '@/rules/core/dice/notation';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import { sumOf } from '@/rules/core/numbers';
import { lateTerms, withLateBonus } from '@/rules/core/roll/late-bonus';
import { defineRoll, type Roll } from '@/rules/core/roll/roll';
import type { Reading, RollRecord } from '@/rules/core/roll/roll-record';
import { flag, many, maybe, termSchema } from '@/rules/core/sheet/schema';
import { stepsSchema } from '../abilities/ability-schema';
import { castSchema, payOnSuccess, type Cast } from '../abilities/casting';
import { TAGS, tagsWhere } from '../abilities/modifier';
import { NO_DICE, runAutomatic } from '../abilities/running';
import { takeEffect } from '../abilities/use-feature';
import { attempts } from '../harm/attempts';
import { strikeSchema } from '../harm/strike';
import { damageNeeds } from '../roll/aim';
import { actorOf, requireActor } from './environment';
import { difficultyToResist } from './foe-abilities';

export const D20 = 20;

const stateSchema = v.object({
  modifiers: v.array(termSchema),
  lateBonus: v.number(),
  /** `needs` is a player's Evasion, or a reaction's Difficulty. */
  targets: v.array(
    v.object({ id: v.nullable(sheetIdSchema), name: v.string(), needs: v.number() }),
  ),
  /** Null for a reaction, and for an attack that deals no damage. */ strike:
    v.nullable(strikeSchema),
  /** The ability that it attacks with, unless its strike has it. */
  cast: v.optional(castSchema),
  tags: many(v.picklist(TAGS)),
  using: maybe(v.string()),
  halvesEvasion: flag(),
  onMiss: v.optional(stepsSchema),
});
type AdversaryRoll = Roll<v.InferOutput<typeof stateSchema>>;

/** DH-30: a natural 20 succeeds whatever it needs. */
export const reaches = (face: number, total: number, needs: number) =>
  face === D20 || total >= needs;

const isAttack = ({ state }: AdversaryRoll) => state.strike !== null || state.cast !== undefined;

export function judgeAdversaryRoll(roll: AdversaryRoll) {
  const d20 = counted(withRole(roll.dice, 'd20'));
  const terms = [
    ...d20.map((die) => termOf(die)),
    ...termsFor(roll.dice, 'modifier', { label: '', value: 0 }),
    ...roll.state.modifiers,
    ...lateTerms(roll),
  ];
  const face = totalOf(d20);
  const total = sumOf(terms);
  const targets = roll.state.targets
    .filter(({ id }) => id === null)
    .map((each) => ({ ...each, hit: reaches(face, total, each.needs) }));
  const hits = [...targets.map(({ hit }) => hit), ...(roll.heard?.length ? [hasHit(roll)] : [])];
  const unaimed = face === D20 ? true : null;
  const success = hits.length > 0 ? hits.includes(true) : unaimed;
  return { terms, total, targets, success, critical: face === D20 && isAttack(roll) };
}

function read(roll: AdversaryRoll): Pick<Reading, 'verdict'> & Partial<Reading> {
  const { terms, total, targets, success, critical } = judgeAdversaryRoll(roll);
  const attacks = isAttack(roll);
  const notes = targets.map(({ name, hit }) =>
    attacks ? `${hit ? 'Hits' : 'Misses'} ${name}` : `Against ${name}`,
  );
  const sum = { terms, total, notes };
  if (critical && success)
    return { ...sum, outcome: 'critical', tone: 'triumph', verdict: 'Critical hit' };
  if (success === null) return { ...sum, verdict: attacks ? 'against Evasion' : 'Reaction' };
  return success
    ? { ...sum, outcome: 'success', tone: 'good', verdict: attacks ? 'Hit' : 'Success' }
    : { ...sum, outcome: 'failure', tone: 'bad', verdict: attacks ? 'Miss' : 'Failure' };
}

/** What its features earn by a hit, such as Momentum's Fear. */
function rewards(roll: AdversaryRoll, gameState: SheetState): Intent[] {
  const foe = actorOf(gameState, roll.actor);
  const { success, critical } = judgeAdversaryRoll(roll);
  if (!foe || success === null) return [];
  const tags = [...roll.state.tags, ...tagsWhere({ success, critical, failed: !success })];
  return runAutomatic(gameState, NO_DICE, foe, { at: 'rolled', tags, using: roll.state.using })
    .intents;
}

export const adversaryRolls = defineRoll({
  id: 'adversary',
  state: stateSchema,
  read,
  attempt: (roll) => {
    const { total, critical } = judgeAdversaryRoll(roll);
    const players = roll.state.targets.flatMap(({ id, name }) => (id === null ? [] : { id, name }));
    return attempts.on(players, {
      type: 'attack',
      total,
      isCritical: critical,
      tags: roll.state.strike?.by?.tags ?? roll.state.tags,
      ...(roll.state.halvesEvasion && { halvesEvasion: true }),
      ...(roll.state.onMiss && { onMiss: roll.state.onMiss }),
    });
  },
  followUpsNeed: damageNeeds,
  payouts: (roll, gameState) => ({ features: rewards(roll, gameState) }),
});

export const addAdversaryBonus = defineRollMove('add-adversary-bonus', (record, notation: string) =>
  adversaryRolls.change(record, (roll, context) => withLateBonus(roll, context, notation)),
);

/** What is still to land of an attack that hit, and deals no damage. */
export function castToLand(gameState: GameState, record: RollRecord): Cast | null {
  const roll = adversaryRolls.parse(record);
  const isOpen = !isWaiting(record) && gameState.dependents.length === 0;
  return isOpen && judgeAdversaryRoll(roll).success !== false ? (roll.state.cast ?? null) : null;
}

export const landFoeAbility = defineRollMove('land-foe-ability', (record) => ({
  actor: record.actor,
  thread: record.thread,
  run: (context) => {
    const current =
      context.rolls.find(({ id }) => id === record.id) ?? refuse('That attack has been undone.');
    const cast =
      castToLand(context, current) ?? refuse('There is nothing more to come of that roll.');
    const foe = requireActor(context, record.actor);
    return takeEffect(
      context,
      foe,
      { ...cast, targets: hitsOf(current) },
      {
        costs: payOnSuccess(context, foe, cast),
        tags: [...adversaryRolls.parse(current).state.tags, 'success'],
        total: difficultyToResist(context, foe),
        dependsOn: [record.thread],
      },
    );
  },
}));
