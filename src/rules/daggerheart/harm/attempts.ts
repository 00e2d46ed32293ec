import * as v from 'valibot';
import type { SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { HIT, landed, MISS, type Target, type Verdict } from '@/rules/core/attempt/attempt';
import { declare } from '@/rules/core/attempt/making';
import {
  ASKS,
  defineResolver,
  type ChoiceOffer,
  type Resolving,
} from '@/rules/core/attempt/resolver';
import type { DiceSource } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { sum } from '@/rules/core/numbers';
import { flag, integer, many } from '@/rules/core/sheet/schema';
import { hostSheet } from '@/rules/core/sheet/sheet';
import { dotted } from '@/rules/core/words';
import type { Step } from '../abilities/ability';
import { stepsSchema } from '../abilities/ability-schema';
import { canPayFor, formatPrice, payFor } from '../abilities/costs';
import { endAt, holderOf, isCharacter } from '../abilities/grants';
import { abilitiesOffered, abilitiesUsed, applyingOf } from '../abilities/in-play';
import { TAGS } from '../abilities/modifier';
import { runAbilities, toldToGm } from '../abilities/running';
import { describeSteps } from '../abilities/step-wording';
import { characters, type Character } from '../character/character';
import { grantedTo } from '../character/conditions';
import { amountOf, statOf } from '../character/derived';
import { DAMAGE_TYPES, damageTypeName } from '../character/traits';
import { adversaries, type Adversary } from '../gm/adversary';
import { tables } from '../gm/table';
import { guarding, type Blow } from './harm';
import { land, reusing } from './landing';

const steps = v.optional(stepsSchema);
const tags = v.optional(v.array(v.picklist(TAGS)));

const attemptData = v.variant('type', [
  v.object({
    type: v.literal('attack'),
    total: v.number(),
    isCritical: v.boolean(),
    onHit: steps,
    onMiss: steps,
  }),
  v.object({
    type: v.literal('damage'),
    amount: v.number(),
    damageType: v.picklist(DAMAGE_TYPES),
    isDirect: flag(),
    /** With none, it is only the damage. */
    steps,
    total: v.optional(v.number()),
    tags,
  }),
  v.object({ type: v.literal('effect'), steps: stepsSchema, total: v.optional(v.number()), tags }),
]);
type AttemptData = v.InferOutput<typeof attemptData>;
export type Damage = Extract<AttemptData, { type: 'damage' }>;

/** What is put between a creature and damage. */
const defenceSchema = v.object({
  useArmor: flag(),
  features: many(v.string()),
  resisted: flag(),
  reduction: integer(),
  isLone: flag(),
});
export type Defence = v.InferOutput<typeof defenceSchema>;
export const NO_DEFENCE: Defence = v.parse(defenceSchema, {});

export const blowOf = (
  { amount, damageType, isDirect }: Damage,
  defence: Defence | null,
): Blow => ({
  ...defence,
  amount,
  type: damageType,
  direct: isDirect,
});

export const difficultyOf = (foe: Adversary) =>
  foe.difficulty + sum(grantedTo(foe, 'difficulty').map((modifier) => amountOf(null, modifier)));

/** An adversary's Difficulty, or a player's Evasion. Null for someone who is not on this device. */
function numberToBeat(gameState: SheetState, source: SheetId, target: SheetId): number | null {
  const table = tables.find(gameState, hostSheet(gameState.sheets, source)?.id ?? null);
  const pc = characters.find(gameState, target);
  if (pc) return statOf(pc, 'evasion').value;
  const foe = adversaries.find(gameState, target);
  const guest = table?.guests.find(({ id }) => id === target);
  return foe ? difficultyOf(foe) : (guest?.evasion ?? null);
}

export const PLAIN_DAMAGE: Step[] = [{ does: 'damage', amount: {}, share: 'full' }];
const NO_BLOW: Blow = { amount: 0, type: 'physical' };

type Asked = Resolving<AttemptData, Defence>;
type DataOf<Type> = Extract<AttemptData, { type: Type }>;

/** What its maker's features need to know of a blow: "2 major wounded". */
const outcomeOf = ({ marked, tags }: ReturnType<typeof land>) => [marked, ...tags].join(' ');

export function blowHeard({ outcome }: Verdict) {
  const [marked, ...words] = outcome.split(' ');
  return { marked: Number(marked) || 0, tags: TAGS.filter((tag) => words.includes(tag)) };
}

function resolveSteps(gameState: SheetState, data: DataOf<'damage' | 'effect'>, asked: Asked) {
  const { source, target, choice } = asked;
  const { steps = PLAIN_DAMAGE, total = 0, tags = [] } = data;
  const holder = holderOf(gameState, target);
  if (!holder) return null;
  if (isCharacter(holder) && data.type === 'damage' && !choice) return ASKS;
  const blow = data.type === 'damage' ? blowOf(data, choice) : NO_BLOW;
  const { dice, source: throwDice } = reusing(asked.dice, asked.throwDice);
  const result = land(gameState, target, { source, steps, blow, total, tags }, throwDice);
  return {
    verdict: { ...landed(result.text || 'No effect'), outcome: outcomeOf(result) },
    intents: result.intents,
    dice,
  };
}

const ATTACKED = { at: 'attacked', tags: ['attack'] } as const;

/** What a character does to keep an attack off, with what it costs them. */
function evade(
  gameState: SheetState,
  pc: Character,
  chosen: readonly string[],
  throwDice: DiceSource,
) {
  const occasion = { ...ATTACKED, chosen };
  const used = abilitiesUsed(pc, occasion);
  const guards = guarding(
    pc,
    throwDice,
    used.flatMap((usable) => applyingOf(pc, usable)),
  );
  const bonus = sum(guards('evasion', occasion));
  const isNegated = guards('negate', occasion).length > 0;
  const { intents, forTarget } = runAbilities(gameState, throwDice, pc.id, used, occasion);
  return { bonus, isNegated, intents: [...payFor(pc, used), ...intents, ...toldToGm(forTarget)] };
}

function resolveAttack(gameState: SheetState, data: DataOf<'attack'>, asked: Asked) {
  const { source, target, choice, called } = asked;
  const standing = numberToBeat(gameState, source, target);
  if (standing === null) return null;
  const holder = holderOf(gameState, target);
  const { dice, source: throwDice } = reusing(asked.dice, asked.throwDice);
  const evading =
    holder && isCharacter(holder)
      ? evade(gameState, holder, choice?.features ?? [], throwDice)
      : null;
  const needs = standing + (evading?.bonus ?? 0);
  // DH-14, DH-30: one roll is checked against each target, and a critical hits them all.
  const isHit = !evading?.isNegated && (data.isCritical || data.total >= needs);
  const verdict = called ?? (isHit ? HIT : MISS);

  const steps = (verdict.isHit ? data.onHit : data.onMiss) ?? [];
  const result = land(
    gameState,
    target,
    { source, steps, blow: NO_BLOW, total: data.total, tags: [] },
    throwDice,
  );
  const ended = holder ? endAt(holder, verdict.isHit ? ['attacked', 'struck'] : ['attacked']) : [];
  return {
    verdict: { ...verdict, text: dotted(verdict.text, result.text) },
    intents: [...(evading?.intents ?? []), ...ended, ...result.intents],
    note: `against ${needs}`,
    dice,
  };
}

function say(data: AttemptData): string {
  if (data.type === 'effect') return describeSteps(data.steps, 'bare');
  if (data.type === 'attack') {
    const effects = describeSteps(data.onHit ?? [], 'bare');
    return `${data.isCritical ? 'a critical' : data.total} to hit${effects && `, for ${effects}`}`;
  }
  const damage = `${data.amount} ${data.isDirect ? 'direct ' : ''}${damageTypeName(data.damageType)} damage`;
  return data.steps ? `${damage} (${describeSteps(data.steps, 'bare')})` : damage;
}

function evasionsOffered(pc: Character, chosen: readonly string[]): ChoiceOffer<Defence>[] {
  return abilitiesOffered(pc, ATTACKED)
    .filter((usable) => !chosen.includes(usable.key) && canPayFor(pc, usable))
    .map(({ key, name, ability }) => ({
      label: name,
      detail: formatPrice(ability.cost),
      choice: { ...NO_DEFENCE, features: [...chosen, key] },
    }));
}

export const attempts = defineResolver({
  data: attemptData,
  choice: defenceSchema,
  say,
  calls: ({ type }) => (type === 'attack' ? [HIT, MISS] : []),
  resolve: (gameState, asked) =>
    asked.data.type === 'attack'
      ? resolveAttack(gameState, asked.data, asked)
      : resolveSteps(gameState, asked.data, asked),
  offers(gameState, { data, target, choice }, verdict) {
    const pc = characters.find(gameState, target);
    if (pc && data.type === 'attack' && verdict?.isHit)
      return evasionsOffered(pc, choice?.features ?? []);
    const isMinion = (adversaries.find(gameState, target)?.minion ?? null) !== null;
    return data.type === 'damage' && isMinion && !choice?.isLone
      ? [{ label: 'No other Minion is in range', choice: { ...NO_DEFENCE, isLone: true } }]
      : [];
  },
});

export const sendDamage = defineMove(
  'send-harm',
  (source: SheetId, targets: Target[], damage: Omit<Damage, 'type'>) => ({
    actor: source,
    run: (context) => {
      if (damage.amount < 1) refuse('Enter the damage, 1 or more.');
      return declare(
        context,
        source,
        'Damage',
        attempts.on(targets, { ...damage, type: 'damage' }),
      );
    },
  }),
);
