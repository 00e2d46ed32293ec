import * as v from 'valibot';
import { afterIntents, type Intent, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { HIT, MISS, type Target, type Verdict } from '@/rules/core/attempt/attempt';
import { declare } from '@/rules/core/attempt/making';
import {
  ASKS,
  defineResolver,
  type ChoiceOffer,
  type Question,
  type Resolving,
} from '@/rules/core/attempt/resolver';
import { counted, drop, type Die } from '@/rules/core/dice/dice';
import { mapOdds } from '@/rules/core/dice/odds';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import type { SheetId } from '@/rules/core/ids';
import { percent, plain, sumOf } from '@/rules/core/numbers';
import { flag, maybe } from '@/rules/core/sheet/schema';
import { isInCombat } from '@/rules/core/table/combat';
import { rulingsUsed } from '@/rules/core/table/rulings';
import { capitalise, dotted, listed } from '@/rules/core/words';
import {
  characters,
  combatantOf,
  findCombatant,
  hasHeroDice,
  npcSheets,
  type Combatant,
} from './combatant';
import { decidedByDie, judgeTotals, suffer } from './harm';
import { resistanceTerms } from './numbers';
import { BEFORE_THE_COMBAT, fiatGains, keptFace, poolOdds, spendPool } from './pool';
import { BINDING, TOUGHNESS_TIES } from './rulings';
import { FIXED_DIE, RESISTANCES, type Resistance } from './terms';

// An attack or an effect, against each target's own Resistance.

const attemptData = v.object({
  use: v.picklist(['attack', 'effect']),
  total: v.number(),
  natural: maybe(v.number()),
  resistance: v.picklist(RESISTANCES),
  /** CD-12: its maker's plan leaves the targets Flat-Footed. */
  catchesOut: flag(),
  /** CD-8: the targets declared Hero Dice before it was thrown. */
  meetsHeroDice: flag(),
  /** CD-1: Combat Dice cannot reach back to a roll from before their combat. */
  isInCombat: flag(),
  rulings: v.record(v.string(), v.string()),
});
export type Assault = v.InferOutput<typeof attemptData>;

const recipientSchema = v.union([v.object({ id: sheetIdSchema }), v.object({ name: v.string() })]);

const choiceSchema = v.variant('type', [
  v.object({ type: v.literal('accept') }),
  v.object({ type: v.literal('combat-dice') }),
  v.object({ type: v.literal('fiat'), affected: v.array(recipientSchema) }),
]);
type Choice = v.InferOutput<typeof choiceSchema>;

const naturalIn = (dice: readonly Die[]) => counted(dice).at(-1)?.face ?? FIXED_DIE;
/** CD-8: one use for each character on each roll. */
const hasSpent = (dice: readonly Die[]) => dice.some(({ role }) => role === 'passive');

function judgeAgainst(who: Combatant, assault: Assault, natural: number) {
  const needs = natural + sumOf(resistanceTerms(who, assault.resistance, assault.catchesOut));
  return { needs, ...judgeTotals(assault, needs, assault.rulings) };
}

/** The dice that a Resistance now has in place of its 10, and what the new ones cost. */
function rethrown(
  gameState: SheetState,
  who: Combatant,
  question: Resolving<Assault, Choice>,
): { dice: Die[]; costs?: Intent[] } {
  const { data, dice, choice, isChoosing, throwDice } = question;

  if (isChoosing && choice?.type === 'fiat') {
    const costs = fiatGains(gameState, who.id, choice.affected);
    return {
      dice: [...dice.map(drop), ...throwDice([{ sides: 20, role: 'fiat', label: 'Fiat' }])],
      costs,
    };
  }
  if (isChoosing && choice?.type === 'combat-dice') {
    if (!data.isInCombat) refuse(BEFORE_THE_COMBAT);
    if (hasSpent(dice)) refuse(`${who.name} has already used dice on this roll.`);
    const spent = spendPool(question, who, 'combatDice', 'passive');
    const isKept = keptFace(spent.face, naturalIn(dice), data.rulings) === spent.face;
    return {
      costs: spent.costs,
      dice: isKept ? [...dice.map(drop), ...spent.dice] : [...dice, ...spent.dice.map(drop)],
    };
  }
  return data.meetsHeroDice && dice.length === 0 && hasHeroDice(who)
    ? spendPool(question, who, 'heroDice', 'passive')
    : { dice };
}

function resolve(gameState: SheetState, question: Resolving<Assault, Choice>) {
  const { data, target, choice, called } = question;
  const who = findCombatant(gameState, target);
  if (!who) return null;
  const { dice, costs = [] } = rethrown(gameState, who, question);
  const { needs, succeeds, rungs } = judgeAgainst(who, data, naturalIn(dice));
  const canInterrupt =
    data.isInCombat &&
    !hasSpent(dice) &&
    who.combatDice.value > 0 &&
    characters.find(gameState, target);
  // An attack stands until it is interrupted, so that its effect is the only thing to wait for.
  if (data.use === 'effect' && succeeds && canInterrupt && !choice) return ASKS;

  const natural = naturalIn(dice);
  const working = counted(dice).length > 0 ? `, with ${natural} in place of ${FIXED_DIE}` : '';
  const paid = combatantOf({ sheets: afterIntents(gameState.sheets, costs) }, target);
  const text =
    data.use === 'attack'
      ? (succeeds ? HIT : MISS).text
      : succeeds
        ? listed(rungs) || 'Takes effect'
        : 'Resisted';
  return {
    verdict: called ?? { ...(succeeds ? HIT : MISS), text },
    intents: suffer(paid, rungs),
    costs,
    dice,
    note: `${capitalise(data.resistance)} ${needs}${working}`,
    figures: {
      pool: rungs.includes('Staggered') ? paid.combatDice.value : 0,
      needs: needs - natural,
    },
  };
}

/** CD-5, with the chance that it helps. `pool` is what they held before this roll's harm took any. */
function interruptOffer(
  who: Combatant,
  { data, dice, figures }: Question<Assault, Choice>,
): ChoiceOffer<Choice>[] {
  const pool = Math.max(who.combatDice.value, figures.pool ?? 0);
  if (pool === 0 || hasSpent(dice)) return [];
  const modifier = figures.needs ?? judgeAgainst(who, data, 0).needs;
  const outcomeAt = (face: number) =>
    judgeTotals(data, modifier + keptFace(face, naturalIn(dice), data.rulings), data.rulings);
  const now = judgeTotals(data, modifier + naturalIn(dice), data.rulings);
  const chanceOf = (test: (face: number) => boolean) =>
    mapOdds(poolOdds(pool), test).get(true) ?? 0;
  const resists = chanceOf((face) => !outcomeAt(face).succeeds);
  const milder = chanceOf((face) => outcomeAt(face).rungs.length < now.rungs.length);
  if (resists + milder === 0) return [];
  const detail = dotted(
    `Best of ${pool}d20 for ${capitalise(data.resistance)}, for 1 die`,
    `${percent(resists)} to ${data.use === 'attack' ? 'make it miss' : 'resist'}`,
    milder > resists && `${percent(milder)} to take less`,
  );
  return [
    {
      label: `${who.name}: spend Combat Dice on the ${data.use}`,
      detail,
      choice: { type: 'combat-dice' },
    },
  ];
}

function offers(
  gameState: SheetState,
  question: Question<Assault, Choice>,
  verdict: Verdict | null,
): ChoiceOffer<Choice>[] {
  const { data, source, target, dice, choice } = question;
  const who = findCombatant(gameState, target);
  const isAccepted = verdict !== null && choice?.type === 'accept';
  if (!who || verdict?.isHit === false || (isAccepted && !npcSheets.find(gameState, target)))
    return [];
  const interrupt = data.isInCombat ? interruptOffer(who, question) : [];
  if (!verdict) {
    const { rungs } = judgeAgainst(who, data, naturalIn(dice));
    return [
      { label: 'Take it', detail: listed(rungs), isMain: true, choice: { type: 'accept' } },
      ...interrupt,
    ];
  }
  // CD-3: the GM rerolls an NPC's Resistance, and the attacker gains a die.
  const attacker = findCombatant(gameState, source);
  const fiat: ChoiceOffer<Choice> = {
    label: 'GM Fiat',
    detail: `Reroll ${who.name}’s ${capitalise(data.resistance)}`,
    choice: { type: 'fiat', affected: [{ id: source }] },
  };
  return npcSheets.find(gameState, target) && attacker ? [...interrupt, fiat] : interrupt;
}

export const attempts = defineResolver({
  data: attemptData,
  choice: choiceSchema,
  say: ({ total, natural, resistance, use }) =>
    `${plain(total)} against ${capitalise(resistance)}${decidedByDie({ use, natural }) !== null ? `, a natural ${natural}` : ''}`,
  calls: ({ use }) => (use === 'attack' ? [HIT, MISS] : []),
  resolve,
  offers,
});

export const sendRoll = defineMove(
  'send-harm',
  (source: SheetId, targets: Target[], total: number, resistance: Resistance) => ({
    actor: source,
    run: (context) => {
      if (total < 1) refuse('Enter the total that was rolled, 1 or more.');
      const use = resistance === 'defense' ? 'attack' : 'effect';
      const rulings = rulingsUsed(context, source, [BINDING, TOUGHNESS_TIES]);
      const assault = {
        use,
        total,
        natural: null,
        resistance,
        catchesOut: false,
        meetsHeroDice: false,
        isInCombat: isInCombat(context, source),
        rulings,
      } as const;
      return declare(context, source, capitalise(use), attempts.on(targets, assault));
    },
  }),
);
