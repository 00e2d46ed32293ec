import {
  branch,
  certain,
  chancesOf,
  combine,
  dieOdds,
  highestOdds,
  mapOdds,
  sumOdds,
} from '@/rules/core/dice/odds';

export const SIDES = ['hope', 'fear', 'critical'] as const;
export type Side = (typeof SIDES)[number];

export const OUTCOMES = [
  'critical',
  'success-hope',
  'success-fear',
  'failure-hope',
  'failure-fear',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const DUALITY_SIDES = 12;
export const ADVANTAGE_SIDES = 6;

export function sideOf(hope: number, fear: number): Side {
  if (hope === fear) return 'critical';
  return hope > fear ? 'hope' : 'fear';
}

/** DH-8: matching dice succeed whatever the total. */
export const succeeds = (side: Side, total: number, difficulty: number) =>
  side === 'critical' || total >= difficulty;

export const outcomeOf = (side: Side, success: boolean): Outcome =>
  side === 'critical' ? side : `${success ? 'success' : 'failure'}-${side}`;

/** DH-10: sources cancel in pairs, and any remainder gives exactly one die. */
export const netAdvantage = (advantage: number, disadvantage: number) =>
  Math.sign(advantage - disadvantage);

export type HelpRule = 'highest' | 'stack';

/**
 * DH-11: which of the d6s count. `own` is the roller's die, negative for disadvantage, and
 * `helper` the best helper's. Either is 0 if there is none.
 */
export function countedHelp(own: number, helper: number, rule: HelpRule) {
  if (rule === 'stack' || own < 0) return { own, helper };
  return own >= helper ? { own, helper: 0 } : { own: 0, helper };
}

export interface OddsInput {
  modifier: number;
  difficulty: number;
  /** From `netAdvantage`. */
  advantage: number;
  hopeSides: number;
  /** Each helper's die. Its face is null if it is still to be rolled. */
  helpers: readonly { sides: number; face: number | null }[];
  helpRule: HelpRule;
  /** The sides of any other dice that are added. */
  bonusDice: readonly number[];
}

export function dualityOdds(input: OddsInput): Record<Outcome, number> {
  const d6 = dieOdds(ADVANTAGE_SIDES);
  const own = mapOdds(d6, (face) => face * input.advantage);
  const helper = highestOdds(
    input.helpers.map(({ sides, face }) => (face === null ? dieOdds(sides) : certain(face))),
  );
  const help = combine(own, helper, (ownFace, helperFace) => {
    const counted = countedHelp(ownFace, helperFace, input.helpRule);
    return counted.own + counted.helper;
  });
  const added = sumOdds([certain(input.modifier), help, ...input.bonusDice.map(dieOdds)]);

  const odds = branch(added, (extra) =>
    combine(dieOdds(input.hopeSides), dieOdds(DUALITY_SIDES), (hope, fear) => {
      const side = sideOf(hope, fear);
      return outcomeOf(side, succeeds(side, hope + fear + extra, input.difficulty));
    }),
  );
  return chancesOf(OUTCOMES, odds);
}
