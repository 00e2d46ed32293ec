import { afterIntents, type SheetState } from '@/rules/core/action/action';
import { defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { encounterAt } from '@/rules/core/attempt/scene';
import { dice, drop, totalOf, type Die } from '@/rules/core/dice/dice';
import { mapOdds } from '@/rules/core/dice/odds';
import type { Roll } from '@/rules/core/roll/roll';
import { combatantOf, findCombatant, npcSheets } from './combatant';
import {
  contests,
  judge,
  SIDES,
  successChance,
  withBonuses,
  withNatural,
  type Contest,
  type SideName,
} from './contest';
import {
  BEFORE_THE_COMBAT,
  fiatGains,
  keptFace,
  poolOdds,
  spendPool,
  type Recipient,
} from './pool';

// Changing a roll that has been made: Combat Dice as an Interrupt, and GM Fiat.

/** A side's new die counts, and its earlier ones stay in view. */
function replaced(
  roll: Roll<Contest>,
  side: SideName,
  thrown: Die[],
  natural: number,
  note: string,
) {
  const earlier = roll.dice.map((die) => (die.role === side ? drop(die) : die));
  const state = withNatural({ ...roll.state, notes: [...roll.state.notes, note] }, side, natural);
  return { state, dice: [...earlier, ...thrown] };
}

/** CD-5 to CD-8. The rules see the sheets as they were before this roll did its harm. */
export const spendCombatDice = defineRollMove('spend-combat-dice', (record, name: SideName) =>
  contests.change(record, (roll, context) => {
    const side = roll.state[name];
    if (!side?.id || side.natural === null) refuse('That side’s sheet is not on this device.');
    if (roll.encounter !== encounterAt(context, side.id)) refuse(BEFORE_THE_COMBAT);
    if (side.hasSpent) refuse(`${side.name} has already used dice on this roll.`);
    const { dice, face, costs } = spendPool(
      context,
      combatantOf(context, side.id),
      'combatDice',
      name,
    );
    const state = { ...roll.state, [name]: { ...side, hasSpent: true } };
    if (keptFace(face, side.natural, roll.rulings) !== face) {
      return { state, costs, dice: [...roll.dice, ...dice.map(drop)] };
    }
    const note = `${side.name}’s Combat Dice: ${face} replaces ${side.natural}`;
    return { ...replaced({ ...roll, state }, name, dice, face, note), costs };
  }),
);

/** Who could spend Combat Dice on this roll, and the chance that it would then go their way. */
export function interruptsFor(gameState: SheetState, roll: Roll<Contest>) {
  const contest = withBonuses(roll);
  const harmOf = (each: Contest) => judge(each, roll.rulings)?.rungs ?? [];
  const hasStaggered = harmOf(contest).includes('Staggered');
  return SIDES.flatMap((name) => {
    const side = contest[name];
    const who = findCombatant(gameState, side?.id ?? null);
    if (!side || !who || side.hasSpent || roll.encounter !== encounterAt(gameState, who.id))
      return [];
    const { value } = who.combatDice;
    const pool = name === 'passive' && hasStaggered ? Math.max(side.pool, value) : value;
    if (pool === 0) return [];
    const faces = mapOdds(poolOdds(pool), (face) =>
      keptFace(face, side.natural ?? 0, roll.rulings),
    );
    const chance = successChance(contest, { [name]: faces }, roll.rulings);
    const isMilder = (face: number) =>
      harmOf(withNatural(contest, name, face)).length < harmOf(contest).length;
    const milder = name === 'passive' ? (mapOdds(faces, isMilder).get(true) ?? 0) : 0;
    return {
      side: name,
      who,
      pool,
      milder,
      chance: chance === null || name === 'active' ? chance : 1 - chance,
    };
  });
}

/** CD-3: an NPC's Resistance that failed, or its Attack that missed or did no harm. */
export function fiatSide(gameState: SheetState, roll: Roll<Contest>): SideName | null {
  const { use, active, passive, isResisting } = roll.state;
  const succeeds = judge(withBonuses(roll), roll.rulings)?.succeeds;
  if (use !== 'attack' && use !== 'effect') return null;
  if (npcSheets.find(gameState, passive?.id ?? null) && succeeds) return 'passive';
  const hasFailed = roll.heard?.length
    ? roll.heard.some(({ verdict }) => verdict?.isHit === false)
    : succeeds !== true;
  return npcSheets.find(gameState, active.id) && !isResisting && hasFailed ? 'active' : null;
}

export const invokeFiat = defineRollMove('invoke-fiat', (record, affected: readonly Recipient[]) =>
  contests.change(record, (roll, context) => {
    const name =
      fiatSide(context, roll) ??
      refuse('Fiat rerolls an NPC’s failed Resistance, or its failed Attack.');
    const costs = fiatGains(context, roll.actor, affected);
    const thrown = context.throwDice(dice(1, 20, name, 'Fiat'));
    const note = `GM Fiat: ${totalOf(thrown)} replaces ${roll.state[name]?.natural}`;
    const { state, dice: shown } = replaced(roll, name, thrown, totalOf(thrown), note);

    const defender = findCombatant(
      { sheets: afterIntents(context.sheets, costs) },
      state.passive?.id ?? null,
    );
    const passive = state.passive && { ...state.passive, pool: defender?.combatDice.value ?? 0 };
    return { state: { ...state, passive }, dice: shown, costs };
  }),
);
