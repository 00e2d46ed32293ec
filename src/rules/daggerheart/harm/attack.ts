import type { GameState, SheetState } from '@/rules/core/action/action';
import { defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { hitsOf, refuseIfWaiting } from '@/rules/core/attempt/attempt';
import { unique, upsert } from '@/rules/core/collections';
import { counted, totalOf, withRole } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { childrenOf } from '@/rules/core/roll/roll';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { holderOf } from '../abilities/grants';
import { featuresOf, usablesOf } from '../abilities/in-play';
import { tagsWhere } from '../abilities/modifier';
import { DAMAGE_KINDS, type DamageType } from '../character/traits';
import { adversaryRolls, judgeAdversaryRoll } from '../foes/adversary-roll';
import { actorOf } from '../foes/environment';
import { difficultyToResist } from '../foes/foe-abilities';
import { tagsOfOutcome, type Judged } from '../roll/aim';
import { dualityRolls, judgeDuality, standsAlone } from '../roll/duality-roll';
import { judgeTagTeam, tagTeams, thrownRollsOf } from '../team/tag-team';
import { reportedRolls } from '../team/team';
import { beginDamage } from './damage-roll';
import type { Strike } from './strike';

// From a roll that hit to its damage roll.

export interface Attack {
  strikes: Strike[];
  /** Null if nobody has said yet. */
  success: boolean | null;
  critical: boolean;

  /** A Tag Team partner whose damage must be typed in. */
  absentPartner: string | null;
  /** Targets that take half. */
  halved?: SheetId[];
}

function attackFrom(
  strikes: (Strike | null)[],
  judged: Judged,
  absentPartner: string | null,
): Attack {
  return {
    strikes: strikes
      .filter((strike) => strike !== null)
      .map(({ by, ...strike }) => ({
        ...strike,
        by: by && {
          ...by,
          tags: [...by.tags, ...tagsOfOutcome({ ...judged, success: true })],
        },
      })),
    success: judged.success,
    critical: judged.side === 'critical',

    absentPartner,
  };
}

function anyAttackIn(gameState: GameState, record: RollRecord): Attack | null {
  if (dualityRolls.is(record)) {
    const roll = dualityRolls.parse(record);
    const { strike, halved, changes } = roll.state;
    if (!standsAlone(roll) || changes.includes('no-damage')) return null;
    const fearDie = totalOf(withRole(counted(roll.dice), 'fear'));
    const thrown = strike && { ...strike, by: strike.by && { ...strike.by, fearDie } };
    return { ...attackFrom([thrown], judgeDuality(roll), null), halved };
  }
  if (tagTeams.is(record)) {
    const judged = judgeTagTeam(tagTeams.parse(record));
    const strikes = thrownRollsOf(gameState, record).map(({ state }) => state.strike);
    const absent = childrenOf(gameState, record).find(reportedRolls.is);
    return judged && attackFrom(strikes, judged, absent?.who ?? null);
  }
  if (!adversaryRolls.is(record)) return null;
  const roll = adversaryRolls.parse(record);
  const { success, critical } = judgeAdversaryRoll(roll);
  const { strike } = roll.state;
  const by = strike?.by && {
    ...strike.by,
    tags: [...strike.by.tags, ...tagsWhere({ success: true, critical })],
  };
  return {
    strikes: strike ? [{ ...strike, by: by ?? null }] : [],
    success,
    critical,
    absentPartner: null,
  };
}

/** The attack that a roll makes, if it is one. */
export function attackIn(gameState: GameState, record: RollRecord): Attack | null {
  const attack = anyAttackIn(gameState, record);
  return attack && attack.strikes.length > 0 ? attack : null;
}

/** DH-18: if a Tag Team's damage types differ, the players pick one. */
export const damageTypesOf = ({ strikes, absentPartner }: Attack): readonly DamageType[] =>
  absentPartner === null ? unique(strikes.map(({ type }) => type)) : DAMAGE_KINDS;

export interface DamageChoices {
  type?: DamageType;
  partnerDamage?: number;
  /** Keys from `boostsOffered`. */
  boosts?: readonly string[];
}

/** What is spent on a success for each target is spent only for those that were hit. */
function paidPerHit(gameState: SheetState, strike: Strike, hits: number): Strike {
  const { cast, by } = strike;
  const holder = by && holderOf(gameState, by.id);
  const spend =
    holder &&
    featuresOf(holder)
      .flatMap(usablesOf)
      .find(({ key }) => key === cast?.key)?.ability.spend;
  return cast && hits > 0 && spend?.isPerTarget && spend.onSuccess
    ? { ...strike, cast: { ...cast, spent: hits } }
    : strike;
}

/** One damage roll serves every target hit (DH-14), and sums a Tag Team's into one hit (DH-18). */
export const rollDamage = defineRollMove('roll-damage', (record, choices: DamageChoices = {}) => ({
  actor: record.actor,
  thread: record.thread,
  run: (context) => {
    const current =
      context.rolls.find(({ id }) => id === record.id) ?? refuse('That attack has been undone.');
    const attack = attackIn(context, current) ?? refuse(`${current.title} deals no damage.`);
    refuseIfWaiting(current);
    if (attack.success === false) refuse(`${current.title} missed.`);
    if (context.dependents.length > 0) refuse('Damage has already been rolled for that attack.');
    const types = damageTypesOf(attack);
    const type =
      types.find((each) => types.length === 1 || each === choices.type) ??
      refuse(`Choose ${types.join(' or ')} damage.`);

    const { strikes, critical, absentPartner, halved } = attack;
    if (absentPartner !== null && choices.partnerDamage === undefined) {
      refuse(`Enter ${absentPartner}’s damage, or 0 if they deal none.`);
    }
    const partner =
      absentPartner === null ? [] : [{ label: absentPartner, value: choices.partnerDamage ?? 0 }];
    const foe = actorOf(context, record.actor);
    const named = strikes.flatMap(({ cast }) => cast?.targets ?? []);
    return beginDamage(context, record.actor, {
      strikes: strikes.map((strike) => paidPerHit(context, strike, hitsOf(current).length)),
      critical,
      type,
      partner,
      halved,
      boosts: choices.boosts,
      targets: named.reduce(upsert, hitsOf(current)),
      total: foe ? difficultyToResist(context, foe) : (current.total ?? undefined),
      dependsOn: [record.thread],
    });
  },
}));
