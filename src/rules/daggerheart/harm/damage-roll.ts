import * as v from 'valibot';
import {
  action,
  afterIntents,
  tell,
  type GameState,
  type Intent,
  type SheetState,
} from '@/rules/core/action/action';
import { defineMove, defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { unique } from '@/rules/core/collections';
import { counted } from '@/rules/core/dice/dice';
import { diceFor, formatFormula, termsFor } from '@/rules/core/dice/notation';
import type { SheetId } from '@/rules/core/ids';
import { putRequest } from '@/rules/core/link/requests';
import { nonZero, sum, sumOf } from '@/rules/core/numbers';
import { rollFree } from '@/rules/core/roll/free-roll';
import { lateTerms, withLateBonus } from '@/rules/core/roll/late-bonus';
import { childrenOf, defineRoll, type Roll } from '@/rules/core/roll/roll';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { namedSheetSchema, termSchema, type NamedSheet } from '@/rules/core/sheet/schema';
import { listed } from '@/rules/core/words';
import type { WrittenDice } from '../abilities/feature-text';
import { tagsWhere } from '../abilities/modifier';
import { characters } from '../character/character';
import { DAMAGE_KINDS, DAMAGE_TYPES, damageTypeName, type DamageType } from '../character/traits';
import { adversaries, boosted } from '../gm/adversary';
import { adversaryRolls, judgeAdversaryRoll } from '../gm/adversary-roll';
import { type Judged } from '../roll/aim';
import { dualityRolls, judgeDuality, standsAlone } from '../roll/duality-roll';
import { featureDamage } from '../roll/roll-source';
import { judgeTagTeam, tagTeams, thrownRollsOf } from '../team/tag-team';
import { reportedRolls } from '../team/team';
import { harmToAdversary, woundAdversary } from './harm';
import { throwStrike, type Strike } from './strike';

const stateSchema = v.object({
  type: v.picklist(DAMAGE_TYPES),
  critical: v.boolean(),
  /** Flat bonuses, and the damage of a partner who rolled elsewhere. */
  modifiers: v.array(termSchema),
  lateBonus: v.number(),
  targets: v.array(namedSheetSchema),
  /** From dice in a feature's text, with no attack before it. */
  isWritten: v.boolean(),
});
type DamageRoll = Roll<v.InferOutput<typeof stateSchema>>;

/** DH-19: a critical adds the most that its dice could show, bonus dice included. */
function termsOf(roll: DamageRoll) {
  const added = counted(roll.dice).filter(({ role }) => role === 'damage' || role === 'late');
  const critical = roll.state.critical ? sum(added.map(({ sides }) => sides)) : 0;
  return [
    ...termsFor(counted(roll.dice), 'damage', { label: '', value: 0 }),
    ...roll.state.modifiers,
    ...lateTerms(roll),
    ...nonZero([{ label: 'Critical', value: critical }]),
  ];
}

export const damageOf = (roll: DamageRoll) => Math.max(0, sumOf(termsOf(roll)));

/** An adversary takes it at once. A character first chooses whether to use armor. */
function dealtTo(gameState: SheetState, { id, name }: NamedSheet, roll: DamageRoll): Intent[] {
  const blow = { amount: damageOf(roll), type: roll.state.type };
  const foe = adversaries.find(gameState, id);
  if (foe) return woundAdversary(gameState, foe, harmToAdversary(gameState, foe, blow));
  return characters.find(gameState, id)
    ? []
    : [tell(name, `${blow.amount} ${damageTypeName(blow.type)} damage`)];
}

export const damageRolls = defineRoll({
  id: 'damage',
  state: stateSchema,
  read: (roll) => ({
    terms: termsOf(roll),
    total: damageOf(roll),
    tone: roll.state.critical ? 'triumph' : 'neutral',
    verdict: `${damageTypeName(roll.state.type)} damage`,
    notes:
      roll.state.targets.length > 0
        ? [`To ${listed(roll.state.targets.map(({ name }) => name))}`]
        : [],
  }),
  followUpsNeed: ({ total, notes }) => [total, notes],
  payouts: (roll, gameState) => ({
    harm: roll.state.targets.reduce<Intent[]>(
      (dealt, target) => [
        ...dealt,
        ...dealtTo({ sheets: afterIntents(gameState.sheets, dealt) }, target, roll),
      ],
      [],
    ),
  }),
});

export interface Attack {
  strikes: Strike[];
  /** Null if nobody has said yet. */
  success: boolean | null;
  critical: boolean;
  hit: NamedSheet[];
  /** A Tag Team partner whose damage must be typed in. */
  absentPartner: string | null;
}

const hitAmong = (targets: { id: SheetId | null; name: string; hit: boolean }[]) =>
  targets.flatMap(({ id, name, hit }) => (hit && id !== null ? [{ id, name }] : []));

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
          tags: [...by.tags, ...tagsWhere({ 'with-fear': judged.side === 'fear' })],
        },
      })),
    success: judged.success,
    critical: judged.side === 'critical',
    hit: hitAmong(judged.targets),
    absentPartner,
  };
}

function anyAttackIn(gameState: GameState, record: RollRecord): Attack | null {
  if (dualityRolls.is(record)) {
    const roll = dualityRolls.parse(record);
    return standsAlone(roll)
      ? attackFrom([roll.state.strike], judgeDuality(gameState, roll), null)
      : null;
  }
  if (tagTeams.is(record)) {
    const judged = judgeTagTeam(gameState, tagTeams.parse(record));
    const strikes = thrownRollsOf(gameState, record).map(({ state }) => state.strike);
    const absent = childrenOf(gameState, record).find(reportedRolls.is);
    return judged && attackFrom(strikes, judged, absent?.who ?? null);
  }
  if (!adversaryRolls.is(record)) return null;
  const roll = adversaryRolls.parse(record);
  const { success, critical, targets } = judgeAdversaryRoll(roll);
  const strikes = roll.state.strike ? [roll.state.strike] : [];
  return { strikes, success, critical, hit: hitAmong(targets), absentPartner: null };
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

/** One damage roll serves every target hit (DH-14), and sums a Tag Team's into one hit (DH-18). */
export const rollDamage = defineRollMove('roll-damage', (record, choices: DamageChoices = {}) => ({
  actor: record.actor,
  thread: record.thread,
  run: (context) => {
    const current =
      context.rolls.find(({ id }) => id === record.id) ?? refuse('That attack has been undone.');
    const attack = attackIn(context, current) ?? refuse(`${current.title} deals no damage.`);
    if (attack.success === false) refuse(`${current.title} missed.`);
    if (context.dependents.length > 0) refuse('Damage has already been rolled for that attack.');
    const types = damageTypesOf(attack);
    const type =
      types.find((each) => types.length === 1 || each === choices.type) ??
      refuse(`Choose ${types.join(' or ')} damage.`);

    const { strikes, critical, hit, absentPartner } = attack;
    if (absentPartner !== null && choices.partnerDamage === undefined) {
      refuse(`Enter ${absentPartner}’s damage, or 0 if they deal none.`);
    }
    const thrown = strikes.map((strike) =>
      throwStrike(
        context,
        strike,
        choices.boosts ?? [],
        strikes.length > 1 ? strike.name : undefined,
      ),
    );
    const modifiers = nonZero([
      ...thrown.flatMap((each) => each.modifiers),
      {
        label: absentPartner ?? '',
        value: absentPartner === null ? 0 : (choices.partnerDamage ?? 0),
      },
    ]);

    return damageRolls.begin(context, {
      actor: record.actor,
      title: `${listed(strikes.map(({ name }) => name))} damage`,
      dependsOn: [record.thread],
      dice: thrown.flatMap(({ dice }) => dice),
      costs: thrown.flatMap(({ costs }) => costs),
      state: { type, critical, modifiers, lateBonus: 0, targets: hit, isWritten: false },
    });
  },
}));

export const addDamageBonus = defineRollMove('add-damage-bonus', (record, notation: string) =>
  damageRolls.change(record, (roll, context) => withLateBonus(roll, context, notation)),
);

/** For damage that was rolled with no target named. */
export const dealDamageTo = defineRollMove('deal-damage-to', (record, { id, name }: NamedSheet) =>
  damageRolls.change(record, ({ state }) => ({ state: { ...state, targets: [{ id, name }] } })),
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
        state: { type, critical: false, modifiers, lateBonus: 0, targets: [], isWritten: true },
      });
    },
  }),
);

/** For a character on a linked phone, who chooses their own armor. */
export const sendDamage = defineRollMove('send-damage', (record, to: SheetId) => {
  const send = action(to, 'request', (context) => {
    const pc = characters.get(context, to);
    const roll = damageRolls.get(context, record.id);
    const request = {
      kind: 'harm',
      to,
      from: roll.who,
      what: roll.state.type,
      amount: damageOf(roll),
    };
    return {
      title: `Sent ${request.amount} damage to ${pc.name}`,
      intents: [putRequest(context, pc.log, request)],
      dependsOn: [record.thread],
    };
  });
  return { ...send, thread: record.thread };
});

export const isWrittenDamage = (record: RollRecord) =>
  damageRolls.is(record) && damageRolls.parse(record).state.isWritten;
