import * as v from 'valibot';
import {
  afterIntents,
  type ActionContext,
  type EntryDraft,
  type GameState,
  type Intent,
} from '@/rules/core/action/action';
import { defineMove, defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { hitsOf, refuseIfWaiting, targetSchema, type Target } from '@/rules/core/attempt/attempt';
import { unique, upsert } from '@/rules/core/collections';
import { counted } from '@/rules/core/dice/dice';
import { diceFor, formatFormula, termsFor } from '@/rules/core/dice/notation';
import type { SheetId, ThreadId } from '@/rules/core/ids';
import { nonZero, sum, sumOf, type Term } from '@/rules/core/numbers';
import { rollFree } from '@/rules/core/roll/free-roll';
import { lateTerms, withLateBonus } from '@/rules/core/roll/late-bonus';
import { childrenOf, defineRoll, type Roll } from '@/rules/core/roll/roll';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { flag, many, maybe, termSchema } from '@/rules/core/sheet/schema';
import { listed } from '@/rules/core/words';
import { stepsSchema } from '../abilities/ability-schema';
import type { WrittenDice } from '../abilities/feature-text';
import { TAGS } from '../abilities/modifier';
import { toldToGm } from '../abilities/running';
import { characters } from '../character/character';
import { DAMAGE_KINDS, DAMAGE_TYPES, damageTypeName, type DamageType } from '../character/traits';
import { adversaries, boosted } from '../gm/adversary';
import { adversaryRolls, judgeAdversaryRoll } from '../gm/adversary-roll';
import { tagsOfOutcome, type Judged } from '../roll/aim';
import { dualityRolls, judgeDuality, standsAlone } from '../roll/duality-roll';
import { featureDamage } from '../roll/roll-source';
import { judgeTagTeam, tagTeams, thrownRollsOf } from '../team/tag-team';
import { reportedRolls } from '../team/team';
import { attempts, PLAIN_DAMAGE } from './attempts';
import { throwStrike, type Strike } from './strike';

const stateSchema = v.object({
  type: v.picklist(DAMAGE_TYPES),
  critical: v.boolean(),
  /** Flat bonuses, and the damage of a partner who rolled elsewhere. */
  modifiers: v.array(termSchema),
  lateBonus: v.number(),
  targets: v.array(targetSchema),
  isDirect: flag(),
  /** From dice in a feature's text, with no attack before it. */
  isWritten: v.boolean(),
  isDoubled: flag(),
  /** What lands on each target, if that is more than the damage. */
  landing: v.optional(stepsSchema),
  /** Of the attack that it follows. */
  total: v.optional(v.number()),
  tags: many(v.picklist(TAGS)),
  using: maybe(v.string()),
  usedFeatures: many(v.string()),
});
export type DamageRoll = Roll<v.InferOutput<typeof stateSchema>>;

/** DH-19: a critical adds the most that its dice could show, bonus dice included. */
function termsOf(roll: DamageRoll) {
  const added = counted(roll.dice).filter(({ role }) => role === 'damage' || role === 'late');
  const critical = roll.state.critical ? sum(added.map(({ sides }) => sides)) : 0;
  const terms = [
    ...termsFor(counted(roll.dice), 'damage', { label: '', value: 0 }),
    ...roll.state.modifiers,
    ...lateTerms(roll),
    ...nonZero([{ label: 'Critical', value: critical }]),
  ];
  return roll.state.isDoubled ? [...terms, { label: 'Doubled', value: sumOf(terms) }] : terms;
}

export const damageOf = (roll: DamageRoll) => Math.max(0, sumOf(termsOf(roll)));

export const damageRolls = defineRoll({
  id: 'damage',
  state: stateSchema,
  read: (roll) => ({
    terms: termsOf(roll),
    total: damageOf(roll),
    tone: roll.state.critical ? 'triumph' : 'neutral',
    verdict: `${roll.state.isDirect ? 'direct ' : ''}${damageTypeName(roll.state.type)} damage`,
  }),
  attempt: (roll) => {
    const { targets, type: damageType, isDirect, landing, total, tags } = roll.state;
    const more = landing && { steps: landing, total, tags };
    return attempts.on(targets, {
      type: 'damage',
      amount: damageOf(roll),
      damageType,
      isDirect,
      ...more,
    });
  },
  isOneWay: true,
});

export interface Attack {
  strikes: Strike[];
  /** Null if nobody has said yet. */
  success: boolean | null;
  critical: boolean;

  /** A Tag Team partner whose damage must be typed in. */
  absentPartner: string | null;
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
    return standsAlone(roll) ? attackFrom([roll.state.strike], judgeDuality(roll), null) : null;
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
  const strikes = roll.state.strike ? [roll.state.strike] : [];
  return { strikes, success, critical, absentPartner: null };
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

interface Dealing {
  strikes: Strike[];
  targets: Target[];
  critical?: boolean;
  /** For a Tag Team, whose strikes may differ. */
  type?: DamageType;
  partner?: Term[];
  boosts?: readonly string[];
  total?: number;
  costs?: Intent[];
  dependsOn?: ThreadId[];
}

export function beginDamage(
  context: ActionContext,
  actor: SheetId,
  dealing: Dealing,
): EntryDraft[] {
  const {
    strikes,
    targets,
    total,
    dependsOn,
    critical = false,
    partner = [],
    boosts = [],
    costs = [],
  } = dealing;
  const paid = { ...context, sheets: afterIntents(context.sheets, costs) };
  const thrown = strikes.map((strike) =>
    throwStrike(paid, strike, boosts, strikes.length > 1 ? strike.name : undefined),
  );
  const forTarget = thrown.flatMap((each) => each.forTarget);
  const isPlain = forTarget.every((step) => step.does === 'damage' && step.share === 'full');
  const landing = strikes.some(({ cast }) => cast) ? forTarget : [...PLAIN_DAMAGE, ...forTarget];
  const isAlone = strikes.length + partner.length === 1;
  const strikers = strikes.flatMap(({ by }) => (by && by.id !== actor ? by.id : []));
  return damageRolls.begin(context, {
    actor,
    title: `${listed(strikes.map(({ name }) => name))} damage`,
    dependsOn,
    partners: strikers.length > 0 ? strikers : undefined,
    dice: thrown.flatMap(({ dice }) => dice),
    costs: [
      ...costs,
      ...thrown.flatMap((each) => each.costs),
      ...(targets.length > 0 || isPlain ? [] : toldToGm(landing)),
    ],
    state: v.parse(stateSchema, {
      type: (isAlone ? thrown[0]?.type : dealing.type) ?? 'physical',
      critical,
      modifiers: nonZero([...thrown.flatMap((each) => each.modifiers), ...partner]),
      lateBonus: 0,
      targets,
      isDirect: strikes.some((strike) => strike.isDirect),
      isWritten: false,
      isDoubled: thrown.some(({ isDoubled }) => isDoubled),
      ...(!isPlain && { landing }),
      total,
      tags: strikes[0]?.by?.tags,
      using: strikes[0]?.by?.using,
    }),
  });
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

    const { strikes, critical, absentPartner } = attack;
    if (absentPartner !== null && choices.partnerDamage === undefined) {
      refuse(`Enter ${absentPartner}’s damage, or 0 if they deal none.`);
    }
    const partner =
      absentPartner === null ? [] : [{ label: absentPartner, value: choices.partnerDamage ?? 0 }];
    const named = strikes.flatMap(({ cast }) => cast?.targets ?? []);
    return beginDamage(context, record.actor, {
      strikes,
      critical,
      type,
      partner,
      boosts: choices.boosts,
      targets: named.reduce(upsert, hitsOf(current)),
      total: current.total ?? undefined,
      dependsOn: [record.thread],
    });
  },
}));

export const addDamageBonus = defineRollMove('add-damage-bonus', (record, notation: string) =>
  damageRolls.change(record, (roll, context) => withLateBonus(roll, context, notation)),
);

/** For dice from a feature's text, which may strike several. */
export const aimDamage = defineRollMove('aim-damage', (record, target: Target) =>
  damageRolls.change(record, ({ state }) => ({
    state: { ...state, targets: upsert(state.targets, target) },
  })),
);

/** Dice that were tapped in a feature's text. */
export const rollWrittenDice = defineMove(
  'roll-written-dice',
  (id: SheetId, name: string, written: WrittenDice) => ({
    actor: id,
    run: (context) => {
      const { type } = written;
      const pc = characters.find(context, id);
      const foe = adversaries.find(context, id);
      const scaled = pc ? featureDamage(pc, written) : written.formula;
      if (type === null) return rollFree(id, formatFormula(scaled)).run(context);
      const formula = foe ? boosted(foe, scaled) : scaled;
      const modifiers = nonZero([{ label: name, value: formula.flat }]);
      const dice = context.throwDice(diceFor(formula, 'damage'));
      return damageRolls.begin(context, {
        actor: id,
        title: `${name} damage`,
        dice,
        state: v.parse(stateSchema, {
          type,
          critical: false,
          modifiers,
          lateBonus: 0,
          targets: [],
          isDirect: written.isDirect,
          isWritten: true,
        }),
      });
    },
  }),
);

export const isWrittenDamage = (record: RollRecord) =>
  damageRolls.is(record) && damageRolls.parse(record).state.isWritten;
