import { afterIntents, tell, type ActionContext, type GameState } from '@/rules/core/action/action';
import { defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { hitsOf, isWaiting, type Target } from '@/rules/core/attempt/attempt';
import { unique, upsert } from '@/rules/core/collections';
import { counted, totalOf, withRole, type DiceSource } from '@/rules/core/dice/dice';
import type { Term } from '@/rules/core/numbers';
import type { Scope } from '../abilities/amount';
import { throwAmount } from '../abilities/binding';
import { payOnSuccess, requireFewEnough, type Cast } from '../abilities/casting';
import { payFor } from '../abilities/costs';
import { applyingOf, doesTo, type Applying, type Usable } from '../abilities/in-play';
import { runAbilities, tableScope, toldToGm } from '../abilities/running';
import { takeEffect } from '../abilities/use-feature';
import { describeModifier } from '../abilities/wording/modifiers';
import { characters, type Character } from '../character/character';
import { amountOf } from '../character/derived';
import { carrying } from '../harm/strike';
import {
  changesOn,
  dualityRolls,
  isImmediate,
  judgeDuality,
  occasionOf,
  type DualityRoll,
} from './duality-roll';
import { changesOffered, changesSide, rerolled, resultChangesIn, spreadOf } from './roll-options';

// What a character's abilities can do under their own result.

/** One with targets or a roll of its own is a move of its own. Any other is a part of the roll that it follows. */
export const standsApart = ({ ability: { target, roll, options, modifiers } }: Usable) =>
  !modifiers && !!(target ?? roll ?? options);

function bonusesFrom(
  user: Character,
  applying: readonly Applying[],
  scope: Scope,
  throwDice: DiceSource,
): Term[] {
  return applying
    .filter(({ modifier }) => modifier.does === 'bonus')
    .map((each) => ({
      label: each.name,
      value: throwAmount(
        { user, scope: { ...each.scope, ...scope }, throwDice },
        each.modifier,
        each.name,
      ).total,
    }));
}

/** The roll's state, once an ability's modifiers are a part of it. */
function withModifiers(
  { state }: DualityRoll,
  usable: Usable,
  applying: readonly Applying[],
  bonuses: Term[],
): DualityRoll['state'] {
  const turns = doesTo(usable, 'fear-to-hope');
  return {
    ...state,
    // New dice need a new word from the GM.
    aim: changesSide(usable) && !turns ? { ...state.aim, called: null } : state.aim,
    modifiers: [...state.modifiers, ...bonuses],
    strike: state.strike && {
      ...state.strike,
      carried: [...(state.strike.carried ?? []), ...carrying(applying)],
    },
    isTurned: state.isTurned || turns,
    changes: unique([...state.changes, ...resultChangesIn(applying)]),
  };
}

/** `user` is the roller, or an ally who steps in. */
export function applyToRoll(
  context: ActionContext,
  roll: DualityRoll,
  user: Character,
  usable: Usable,
) {
  const { throwDice } = context;
  const { tags } = occasionOf(roll);
  const costs = payFor(user, [usable]);
  const scope = {
    ...tableScope(context, user),
    fearDie: totalOf(withRole(counted(roll.dice), 'fear')),
  };
  const paid = { sheets: afterIntents(context.sheets, costs) };
  const { intents, forTarget } = runAbilities(paid, throwDice, user.id, [usable], { tags, scope });
  const applying = applyingOf(user, usable);
  const state = withModifiers(
    roll,
    usable,
    applying,
    bonusesFrom(user, applying, scope, throwDice),
  );
  return {
    costs: [...costs, ...intents],
    dice: rerolled(throwDice, roll.dice, usable),
    state,
    forTarget,
  };
}

/** The same roll, against more foes. */
function spreadTo(
  state: DualityRoll['state'],
  pc: Character,
  usable: Usable,
  targets: readonly Target[],
) {
  const spread = spreadOf(usable);
  if (!spread || state.aim.foes.length === 0) return state;
  if (targets.length === 0) refuse(`Choose who else ${usable.name} reaches.`);
  requireFewEnough(usable.name, { who: 'foe', most: amountOf(pc, spread) }, targets);
  return {
    ...state,
    aim: { ...state.aim, foes: targets.reduce(upsert, state.aim.foes) },
    halved: [
      ...state.halved,
      ...(spread.does === 'spread-half' ? targets.map(({ id }) => id) : []),
    ],
  };
}

function changeRoll(
  context: ActionContext,
  roll: DualityRoll,
  key: string,
  targets: readonly Target[] = [],
) {
  const pc = characters.get(context, roll.actor);
  const usable =
    changesOn(context, roll).find((each) => each.key === key) ??
    refuse(`${pc.name} has no feature left that changes this roll.`);
  const { costs, dice, state, forTarget } = applyToRoll(context, roll, pc, usable);
  const landing = occasionOf(roll).tags.includes('failed') ? 'onMiss' : 'onHit';
  const spread = spreadOf(usable);
  const told = [
    ...toldToGm(forTarget),
    ...(spread ? [tell('the GM', describeModifier(spread))] : []),
  ];

  return {
    costs: [...costs, ...(state.aim.foes.length > 0 ? [] : told)],
    dice,
    state: {
      ...spreadTo(state, pc, usable, targets),
      usedFeatures: [...state.usedFeatures, key],
      ...(forTarget.length > 0 && { [landing]: [...(state[landing] ?? []), ...forTarget] }),
    },
  };
}

export const changeWithFeature = defineRollMove(
  'change-with-feature',
  (record, key: string, targets: Target[] = []) =>
    dualityRolls.change(record, (roll, context) => changeRoll(context, roll, key, targets)),
);

export const addHeldDie = defineRollMove(
  'add-held-die',
  (record, featureId: string, face: number) =>
    dualityRolls.change(record, (roll, context) => {
      const pc = characters.get(context, roll.actor);
      const usable = changesOffered(pc, occasionOf(roll), []).find(
        (each) => each.feature.id === featureId && each.face === face,
      );
      return changeRoll(context, roll, usable?.key ?? refuse(`${pc.name} holds no ${face}.`));
    }),
);

/** The steps that its outcome still calls for, if they take dice, a payment or another device. */
export function pendingCast(gameState: GameState, roll: DualityRoll): Cast | null {
  const { cast } = roll.state;
  const { success } = judgeDuality(roll);
  if (
    !cast ||
    success === null ||
    isWaiting(roll) ||
    gameState.dependents.length > 0 ||
    isImmediate(roll, success)
  )
    return null;
  return { ...cast, steps: success ? cast.steps : cast.failure, isOwing: success && cast.isOwing };
}

export const finishAbility = defineRollMove('finish-ability', (record) => ({
  actor: record.actor,
  thread: record.thread,
  run: (context) => {
    const roll = dualityRolls.get(context, record.id);
    const cast =
      pendingCast(context, roll) ?? refuse('There is nothing more to come of that roll.');
    const pc = characters.get(context, roll.actor);
    const { success, total } = judgeDuality(roll);
    const targets = cast.targets.reduce(upsert, success ? hitsOf(roll) : roll.state.aim.foes);
    const { tags } = occasionOf(roll);
    return takeEffect(
      context,
      pc,
      { ...cast, targets },
      { costs: payOnSuccess(context, pc, cast), tags, total, dependsOn: [record.thread] },
    );
  },
}));
