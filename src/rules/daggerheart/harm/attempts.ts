import * as v from 'valibot';
import type { SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { HIT, landed, MISS, type Target } from '@/rules/core/attempt/attempt';
import { declare } from '@/rules/core/attempt/making';
import { ASKS, defineResolver } from '@/rules/core/attempt/resolver';
import type { SheetId } from '@/rules/core/ids';
import { flag, integer, many } from '@/rules/core/sheet/schema';
import { hostSheet } from '@/rules/core/sheet/sheet';
import { characters } from '../character/character';
import { statOf } from '../character/derived';
import { DAMAGE_TYPES, damageTypeName } from '../character/traits';
import { adversaries } from '../gm/adversary';
import { tables } from '../gm/table';
import {
  describeHarm,
  describeWound,
  harmToAdversary,
  harmToCharacter,
  woundAdversary,
  woundCharacter,
  type Blow,
} from './harm';

const attemptData = v.variant('type', [
  v.object({ type: v.literal('attack'), total: v.number(), isCritical: v.boolean() }),
  v.object({
    type: v.literal('damage'),
    amount: v.number(),
    damageType: v.picklist(DAMAGE_TYPES),
    isDirect: flag(),
  }),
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

/** An adversary's Difficulty, or a player's Evasion. Null for someone who is not on this device. */
function numberToBeat(gameState: SheetState, source: SheetId, target: SheetId): number | null {
  const table = tables.find(gameState, hostSheet(gameState.sheets, source)?.id ?? null);
  const pc = characters.find(gameState, target);
  if (pc) return statOf(pc, 'evasion').value;
  const guest = table?.guests.find(({ id }) => id === target);
  return adversaries.find(gameState, target)?.difficulty ?? guest?.evasion ?? null;
}

function resolveDamage(
  gameState: SheetState,
  target: SheetId,
  damage: Damage,
  defence: Defence | null,
) {
  const blow = blowOf(damage, defence);
  const foe = adversaries.find(gameState, target);
  if (foe) {
    const harm = harmToAdversary(gameState, foe, blow);
    return {
      verdict: landed(describeWound(foe, harm)),
      intents: woundAdversary(gameState, foe, harm),
    };
  }
  const pc = characters.find(gameState, target);
  if (!pc) return null;
  if (!defence) return ASKS;
  const harm = harmToCharacter(gameState, pc, blow);
  return { verdict: landed(describeHarm(blow, harm)), intents: woundCharacter(pc, harm) };
}

export const attempts = defineResolver({
  data: attemptData,
  choice: defenceSchema,
  say: (data) =>
    data.type === 'attack'
      ? `${data.isCritical ? 'a critical' : data.total} to hit`
      : `${data.amount} ${data.isDirect ? 'direct ' : ''}${damageTypeName(data.damageType)} damage`,
  calls: ({ type }) => (type === 'attack' ? [HIT, MISS] : []),
  resolve(gameState, { data, source, target, choice, called }) {
    if (data.type === 'damage') return resolveDamage(gameState, target, data, choice);
    const needs = numberToBeat(gameState, source, target);
    if (needs === null) return null;
    // DH-14, DH-30: one roll is checked against each target, and a critical hits them all.
    const verdict = data.isCritical || data.total >= needs ? HIT : MISS;
    return { verdict: called ?? verdict, note: `against ${needs}` };
  },
  offers(gameState, { data, target, choice }) {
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
