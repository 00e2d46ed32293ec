import * as v from 'valibot';
import type { SheetState } from '@/rules/core/action/action';
import type { SheetId } from '@/rules/core/ids';
import type { Reading, Tone } from '@/rules/core/roll/roll-record';
import { many, maybe, namedSheetSchema } from '@/rules/core/sheet/schema';
import { adversaries } from '../gm/adversary';
import { outcomeOf, succeeds, type Outcome, type Side } from './duality';

/** What a roll is up against. It may be nothing, because GMs often keep the number secret. */
export const aimSchema = v.object({
  difficulties: many(v.number()),
  /** By id alone: an adversary's Difficulty stays in the GM's private log. */
  foes: many(namedSheetSchema),
  /** Success or failure as the GM called it, for a roll with no number. */
  called: maybe(v.boolean()),
});
export type Aim = v.InferOutput<typeof aimSchema>;

export const NO_AIM: Aim = { difficulties: [], foes: [], called: null };

export interface Target {
  id: SheetId | null;
  name: string;
  difficulty: number;
}

export function targetsOf(gameState: SheetState, { foes, difficulties }: Aim): Target[] {
  const known = foes.flatMap(({ id, name }) => {
    const foe = adversaries.find(gameState, id);
    return foe ? [{ id, name, difficulty: foe.difficulty }] : [];
  });
  const typed = difficulties.map((difficulty) => ({
    id: null,
    name: `Difficulty ${difficulty}`,
    difficulty,
  }));
  return [...known, ...typed];
}

export interface Thrown {
  side: Side;
  total: number;
}

export interface Judged extends Thrown {
  /** Null until someone knows. */
  success: boolean | null;
  targets: (Target & { hit: boolean })[];
}

/** DH-14: one roll, checked against each target. It succeeds if it hits any. */
export function judge(gameState: SheetState, { side, total }: Thrown, aim: Aim): Judged {
  const targets = targetsOf(gameState, aim).map((target) => ({
    ...target,
    hit: succeeds(side, total, target.difficulty),
  }));
  const unaimed = side === 'critical' ? true : aim.called;
  const success = targets.length > 0 ? targets.some(({ hit }) => hit) : unaimed;
  return { side, total, success, targets };
}

export const OUTCOME_NAMES: Record<Outcome, string> = {
  critical: 'Critical success',
  'success-hope': 'Success with Hope',
  'success-fear': 'Success with Fear',
  'failure-hope': 'Failure with Hope',
  'failure-fear': 'Failure with Fear',
};

export const OUTCOME_TONES: Record<Outcome, Tone> = {
  critical: 'triumph',
  'success-hope': 'good',
  'success-fear': 'mixed',
  'failure-hope': 'poor',
  'failure-fear': 'bad',
};

type Verdict = Pick<Reading, 'outcome' | 'tone' | 'verdict'>;

export function actionVerdict({ side, success }: Pick<Judged, 'side' | 'success'>): Verdict {
  if (success === null) {
    return side === 'fear'
      ? { outcome: side, tone: 'mixed', verdict: 'with Fear' }
      : { outcome: side, tone: 'good', verdict: 'with Hope' };
  }
  const outcome = outcomeOf(side, success);
  return { outcome, tone: OUTCOME_TONES[outcome], verdict: OUTCOME_NAMES[outcome] };
}

/** DH-12: a reaction is neither with Hope nor with Fear. */
export function reactionVerdict({ side, success }: Pick<Judged, 'side' | 'success'>): Verdict {
  if (side === 'critical') return actionVerdict({ side, success });
  if (success === null) return { outcome: null, tone: 'neutral', verdict: 'Reaction' };
  return success
    ? { outcome: 'success', tone: 'good', verdict: 'Success' }
    : { outcome: 'failure', tone: 'bad', verdict: 'Failure' };
}

export function targetNotes({ targets }: Judged, isAttack: boolean): string[] {
  return targets.map(({ name, hit }) =>
    isAttack ? `${hit ? 'Hits' : 'Misses'} ${name}` : `Against ${name}`,
  );
}
