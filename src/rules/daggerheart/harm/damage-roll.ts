import * as v from 'valibot';
import {
  afterIntents,
  type ActionContext,
  type EntryDraft,
  type Intent,
  type SheetState,
} from '@/rules/core/action/action';
import { defineMove, defineRollMove } from '@/rules/core/action/move';
import { targetSchema, type Target, type Verdict } from '@/rules/core/attempt/attempt';
import { unique, upsert } from '@/rules/core/collections';
import { counted, facesOf } from '@/rules/core/dice/dice';
import { diceFor, formatFormula, termsFor } from '@/rules/core/dice/notation';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import type { SheetId, ThreadId } from '@/rules/core/ids';
import { nonZero, sum, sumOf, type Term } from '@/rules/core/numbers';
import { rollFree } from '@/rules/core/roll/free-roll';
import { lateTerms, withLateBonus } from '@/rules/core/roll/late-bonus';
import { defineRoll, type Roll } from '@/rules/core/roll/roll';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { flag, many, maybe, termSchema } from '@/rules/core/sheet/schema';
import { listed } from '@/rules/core/words';
import { stepsSchema } from '../abilities/ability-schema';
import type { WrittenDice } from '../abilities/feature-text';
import { holderOf, type Holder } from '../abilities/grants';
import { doesTo, featuresOf, usablesOf } from '../abilities/in-play';
import { modifierSchema, TAGS, type ModifierKind } from '../abilities/modifier';
import { NO_DICE, runAutomatic, toldToGm } from '../abilities/running';
import { characters } from '../character/character';
import { DAMAGE_TYPES, damageTypeName, kindsIn, type DamageType } from '../character/traits';
import { adversaries, boosted } from '../foes/adversary';
import { featureDamage } from '../roll/roll-source';
import { PLAIN_DAMAGE } from './attempt-data';
import { attempts, blowHeard } from './attempts';
import { tagsOfMarks } from './harm';
import { reactionIn } from './reaction-roll';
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
  /** Modifiers that act on its total, or on how it lands. */
  quirks: many(modifierSchema),
  /** Targets that take half. */
  halved: many(sheetIdSchema),
  /** Its roller has features that act on what it marks. */
  isHeeded: flag(),
  /** The HP that it marked, as the roller was told across the table. */
  marked: maybe(v.number()),
  /** What lands on each target, if that is more than the damage. */
  landing: v.optional(stepsSchema),
  /** Of the attack that it follows. */
  total: v.optional(v.number()),
  tags: many(v.picklist(TAGS)),
  using: maybe(v.string()),
  usedFeatures: many(v.string()),
});
export type DamageRoll = Roll<v.InferOutput<typeof stateSchema>>;

const quirkOf = ({ state }: DamageRoll, kind: ModifierKind) =>
  state.quirks.find(({ does }) => does === kind);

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
  if (quirkOf(roll, 'double')) terms.push({ label: 'Doubled', value: sumOf(terms) });
  if (quirkOf(roll, 'half-damage'))
    terms.push({ label: 'Halved', value: -Math.floor(sumOf(terms) / 2) });
  return terms;
}

export const damageOf = (roll: DamageRoll) => Math.max(0, sumOf(termsOf(roll)));

const canParry = (gameState: SheetState, { id }: Target) => {
  const pc = characters.find(gameState, id);
  return (
    !!pc &&
    featuresOf(pc)
      .flatMap(usablesOf)
      .some((usable) => doesTo(usable, 'parry'))
  );
};

function attemptOf(roll: DamageRoll, gameState: SheetState) {
  const { targets, type: damageType, isDirect, landing, total, tags, halved } = roll.state;
  return attempts.on(targets, {
    type: 'damage',
    amount: damageOf(roll),
    damageType,
    isDirect,
    ...(landing && { steps: landing, tags }),
    // An adversary's Difficulty is secret, unless a reaction roll needs it.
    ...(reactionIn(landing) && { total }),
    ...(halved.length > 0 && { halved }),
    // A foe's dice are secret, unless a rule needs them.
    ...(targets.some((target) => canParry(gameState, target)) && {
      faces: facesOf(counted(roll.dice)),
    }),
    ...(quirkOf(roll, 'pierce') && { pierce: quirkOf(roll, 'pierce')?.amount }),
    ...(quirkOf(roll, 'nonlethal') && { isNonlethal: true }),
    ...(quirkOf(roll, 'as-severe') && { isSevere: true }),
  });
}

/** What is known of its blows, once its targets have answered or the roller has been told. */
export function occasionOfDealt({ state }: DamageRoll, verdicts: readonly Verdict[]) {
  const blows =
    state.marked === null
      ? verdicts.map(blowHeard)
      : [{ marked: state.marked, tags: tagsOfMarks(state.marked) }];
  const tags = unique([
    ...state.tags,
    ...kindsIn(state.type),
    ...blows.flatMap((blow) => blow.tags),
  ]);
  const scope = { marked: sum(blows.map(({ marked }) => marked)) };
  return { at: 'dealt', tags, using: state.using, scope, total: state.total } as const;
}

function rewardsOfDamage(gameState: SheetState, roll: DamageRoll): Intent[] {
  const holder = holderOf(gameState, roll.actor);
  if (!holder || !roll.state.isHeeded) return [];
  const verdicts = (roll.heard ?? []).flatMap(({ verdict }) => verdict ?? []);
  return runAutomatic(gameState, NO_DICE, holder, occasionOfDealt(roll, verdicts)).intents;
}

const heedsDamage = (holder: Holder | undefined) =>
  !!holder &&
  featuresOf(holder)
    .flatMap(usablesOf)
    .some(({ ability }) => ability.when === 'dealt' && ability.isAutomatic);

export const damageRolls = defineRoll({
  id: 'damage',
  state: stateSchema,
  read: (roll) => ({
    terms: termsOf(roll),
    total: damageOf(roll),
    tone: roll.state.critical ? 'triumph' : 'neutral',
    verdict: `${roll.state.isDirect ? 'direct ' : ''}${damageTypeName(roll.state.type)} damage`,
  }),
  attempt: attemptOf,
  isOneWay: ({ state }) => !state.isHeeded,
  payouts: (roll, gameState) => ({ features: rewardsOfDamage(gameState, roll) }),
});

interface Dealing {
  strikes: Strike[];
  targets: Target[];
  critical?: boolean;
  /** For a Tag Team, whose strikes may differ. */
  type?: DamageType;
  partner?: Term[];
  boosts?: readonly string[];
  halved?: SheetId[];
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
  const landing = strikes.some(({ cast }) => cast) ? forTarget : [...PLAIN_DAMAGE, ...forTarget];
  const isPlain =
    landing.length > 0 && landing.every((step) => step.does === 'damage' && step.share === 'full');
  const quirks = thrown.flatMap((each) => each.quirks);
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
      isDirect:
        strikes.some((strike) => strike.isDirect) || quirks.some(({ does }) => does === 'direct'),
      isWritten: false,
      quirks,
      halved: dealing.halved,
      isHeeded: heedsDamage(holderOf(context, actor)),
      ...(!isPlain && { landing }),
      total,
      tags: strikes[0]?.by?.tags,
      using: strikes[0]?.by?.using,
    }),
  });
}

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
