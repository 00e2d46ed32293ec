import {
  action,
  tell,
  type ActionContext,
  type Intent,
  type SheetEffect,
  type SheetState,
} from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { counted, dice, keepOne, totalOf } from '@/rules/core/dice/dice';
import type { Distribution } from '@/rules/core/dice/odds';
import type { SheetId } from '@/rules/core/ids';
import { signed, times } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { requireEnough, requireRoom } from '@/rules/core/sheet/tracks';
import { combatOf, isInCombat, requireCombat } from '@/rules/core/table/combat';
import { ruled } from '@/rules/core/table/rulings';
import {
  combatantOf,
  combatants,
  combatantsAt,
  requireAble,
  type Combatant,
  type Feat,
} from './combatant';
import { BINDING } from './rulings';

// Gaining and losing Combat Dice.

export const DICE_POOLS = ['combatDice', 'heroDice'] as const;
export type DicePool = (typeof DICE_POOLS)[number];
export const POOL_NAMES = { combatDice: 'Combat Dice', heroDice: 'Hero Dice' };

export const BEFORE_THE_COMBAT =
  'That roll was made outside this combat, so Combat Dice cannot change it.';

/** CD-1. */
export function gainDice(gameState: SheetState, who: Combatant, count: number): SheetEffect {
  requireCombat(gameState, who.id, 'Combat Dice exist only within a combat, and none is on.');
  if (who.initiative === null) refuse(`${who.name} has not rolled initiative in this combat.`);
  return combatants.on(who).add('combatDice', count);
}

/** CD-13: those that would lapse go first. */
export const loseDice = (who: Combatant, count: number): SheetEffect[] => [
  combatants.on(who).add('combatDice', -count),
  combatants.on(who).add('lapsingDice', -count),
];

export function payDice(
  who: Combatant,
  pool: DicePool,
  count: number,
  purpose: string,
): SheetEffect[] {
  const { value } = who[pool];
  if (value === 0) refuse(`${who.name} has no ${POOL_NAMES[pool]} to spend.`);
  requireEnough(purpose, count, POOL_NAMES[pool], who.name, value);
  const sheet = combatants.on(who);
  return [
    sheet.pay(pool, -count),
    ...(pool === 'combatDice' ? [sheet.add('lapsingDice', -count)] : []),
  ];
}

/** CD-5: the whole pool is rolled, its highest die is kept, and it shrinks by one. */
export function spendPool(
  context: Pick<ActionContext, 'throwDice'>,
  who: Combatant,
  pool: DicePool,
  role: string,
) {
  const costs = payDice(who, pool, 1, 'That');
  const label = pool === 'combatDice' ? 'Combat Die' : 'Hero Die';
  const thrown = keepOne(context.throwDice(dice(who[pool].value, 20, role, label)), 'highest');
  return { costs, dice: thrown, face: totalOf(counted(thrown)) };
}

/** The highest of several d20, in closed form: the chance that all stay at or under each face. */
export const poolOdds = (count: number): Distribution =>
  new Map(times(20, (at) => [at + 1, ((at + 1) / 20) ** count - (at / 20) ** count]));

/** CD-4, CD-10: from a Role, the GM's word, or by hand. */
export const adjustDice = defineMove('adjust-dice', (id: SheetId, by: number, title?: string) =>
  action(id, 'track', (context) => {
    const who = combatantOf(context, id);
    requireRoom(who.combatDice, by, who.name, 'Combat Dice');
    const intents = by > 0 ? [gainDice(context, who, by)] : loseDice(who, -by);
    return { title: title ?? `${by > 0 ? 'Gained' : 'Lost'} a Combat Die`, intents };
  }),
);

/** CD-3, for a player whose GM rerolled on another device. */
export const recordFiat = (id: SheetId) => adjustDice(id, 1, 'GM Fiat');

/** Someone on this device, or a name to say aloud. */
export type Recipient = { id: SheetId } | { name: string };

function moveDice(
  context: ActionContext,
  user: Combatant,
  feat: Feat,
  other: Recipient | null,
): Intent[] {
  const { move, dice: count, name } = feat;
  if (move === null) return [];
  if (move === 'gain') return [gainDice(context, user, count)];
  if (move === 'spend') return payDice(user, 'combatDice', count, name);

  requireCombat(context, user.id, 'Combat Dice exist only within a combat, and none is on.');
  if (!other) refuse(`Choose whom ${name} is used on.`);
  const paid = move === 'give' ? payDice(user, 'combatDice', count, name) : [];
  if ('name' in other) {
    return [...paid, tell(other.name, `${signed(move === 'give' ? count : -count)} Combat Dice`)];
  }
  const target = combatantOf(context, other.id);
  if (move === 'give') return [...paid, gainDice(context, target, count)];
  return target.combatDice.value > 0
    ? loseDice(target, count)
    : refuse(`${target.name} has no Combat Dice to strip.`);
}

/** CD-14. */
export const activateFeat = defineMove(
  'activate-feat',
  (id: SheetId, featId: string, other: Recipient | null = null) =>
    action(id, 'feature', (context) => {
      const user = combatantOf(context, id);
      requireAble(user);
      const feat = itemIn(user.feats, featId, 'feat');
      return { title: `Used ${feat.name}`, intents: moveDice(context, user, feat, other) };
    }),
);

/** Everyone else whom a die can reach: on this device, a guest, or by word of mouth. */
export function recipientsFor(
  gameState: SheetState,
  id: SheetId,
): { label: string; recipient: Recipient }[] {
  const combat = combatOf(gameState, id);
  const here = combatantsAt(gameState, combat.id).filter((other) => other.id !== id);
  return [
    ...here.map((other) => ({ label: other.name, recipient: { id: other.id } })),
    ...combat.guests.map(({ name }) => ({ label: name, recipient: { name } })),
    { label: 'Someone on another device', recipient: { name: 'them' } },
  ];
}

/** CD-8. */
export const keptFace = (face: number, earlier: number, rulings: Record<string, string>) =>
  ruled(BINDING, rulings) === 'better' ? Math.max(face, earlier) : face;

/** CD-3. Out of combat the GM still rerolls, but nobody gains a die. */
export function fiatGains(
  gameState: SheetState,
  npc: SheetId,
  affected: readonly Recipient[],
): Intent[] {
  if (!isInCombat(gameState, npc)) return [];
  if (affected.length === 0) refuse('Choose who is affected by the Fiat.');
  return affected.map((to) =>
    'id' in to
      ? gainDice(gameState, combatantOf(gameState, to.id), 1)
      : tell(to.name, '+1 Combat Die, for GM Fiat'),
  );
}
