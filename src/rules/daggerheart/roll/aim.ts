import * as v from 'valibot';
import type { SheetState } from '@/rules/core/action/action';
import { hasHit } from '@/rules/core/attempt/attempt';
import type { Reading, RollRecord, Tone } from '@/rules/core/roll/roll-record';
import { many, maybe, namedSheetSchema } from '@/rules/core/sheet/schema';
import { tagsWhere } from '../abilities/modifier';
import { adversaries } from '../foes/adversary';
import { difficultyOf } from '../foes/foe-figures';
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

export interface Difficulty {
  name: string;
  difficulty: number;
}

const typedIn = ({ difficulties }: Aim): Difficulty[] =>
  difficulties.map((difficulty) => ({ name: `Difficulty ${difficulty}`, difficulty }));

/** For the odds. An adversary's is known only on the GM's device. */
export const knownDifficulties = (gameState: SheetState, aim: Aim): Difficulty[] => [
  ...aim.foes
    .flatMap(({ id }) => adversaries.find(gameState, id) ?? [])
    .map((foe) => ({ name: foe.name, difficulty: difficultyOf(foe) })),
  ...typedIn(aim),
];

export interface Thrown {
  side: Side;
  total: number;
}

export interface Judged extends Thrown {
  /** Null until someone knows. */
  success: boolean | null;
  typed: (Difficulty & { hit: boolean })[];
}

/** DH-14: one roll, checked against each target. It succeeds if it hits any. */
export function judge({ side, total }: Thrown, aim: Aim, roll: Pick<RollRecord, 'heard'>): Judged {
  const typed = typedIn(aim).map((each) => ({
    ...each,
    hit: succeeds(side, total, each.difficulty),
  }));
  const hits = [...typed.map(({ hit }) => hit), ...(aim.foes.length > 0 ? [hasHit(roll)] : [])];
  const isFailure = hits.length > 0 && hits.every((hit) => hit === false);
  const success = side === 'critical' || hits.includes(true) || (isFailure ? false : aim.called);
  return { side, total, success, typed };
}

export const tagsOfOutcome = ({ side, success }: Pick<Judged, 'side' | 'success'>) =>
  tagsWhere({
    'with-fear': side === 'fear',
    'with-hope': side !== 'fear',
    critical: side === 'critical',
    success: success === true,
    failed: success === false,
  });

/** A failure undoes damage, as does a change to what the damage was rolled with. */
export const damageNeeds = ({ outcome }: RollRecord) => [
  outcome?.startsWith('failure') ?? false,
  outcome === 'critical',
  outcome?.endsWith('fear'),
];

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

export function targetNotes({ typed }: Pick<Judged, 'typed'>, isAttack: boolean): string[] {
  return typed.map(({ name, hit }) =>
    isAttack ? `${hit ? 'Hits' : 'Misses'} ${name}` : `Against ${name}`,
  );
}
