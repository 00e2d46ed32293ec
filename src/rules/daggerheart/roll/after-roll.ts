import { afterIntents, type ActionContext, type GameState } from '@/rules/core/action/action';
import { defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { hitsOf, isWaiting, type Answer } from '@/rules/core/attempt/attempt';
import { unique, upsert } from '@/rules/core/collections';
import { counted, totalOf, withRole } from '@/rules/core/dice/dice';
import { sum } from '@/rules/core/numbers';
import { throwAmount } from '../abilities/binding';
import { payOnSuccess, type Cast } from '../abilities/casting';
import { canPayFor, payFor } from '../abilities/costs';
import { abilitiesAt, applyingOf, type Usable } from '../abilities/in-play';
import { runAbilities, toldToGm } from '../abilities/running';
import { takeEffect } from '../abilities/use-feature';
import { characters, type Character } from '../character/character';
import { kindsIn } from '../character/traits';
import { blowHeard, PLAIN_DAMAGE } from '../harm/attempts';
import { damageRolls, type DamageRoll } from '../harm/damage-roll';
import { carrying } from '../harm/strike';
import {
  dualityRolls,
  isImmediate,
  judgeDuality,
  occasionOf,
  type DualityRoll,
} from './duality-roll';
import { changesOffered, changesSide, doesTo, rerolled } from './roll-options';

// What a character's abilities can do under their own result.

/** One with targets or a roll of its own is a move of its own. Any other is a part of the roll that it follows. */
export const standsApart = ({ ability: { target, roll, options, modifiers } }: Usable) =>
  !modifiers && !!(target ?? roll ?? options);

function changeRoll(context: ActionContext, roll: DualityRoll, key: string) {
  const { actor, state } = roll;
  const pc = characters.get(context, actor);
  const occasion = occasionOf(roll);
  const usable =
    changesOffered(pc, occasion, state.usedFeatures).find((each) => each.key === key) ??
    refuse(`${pc.name} has no feature left that changes this roll.`);
  const costs = payFor(pc, [usable]);
  const scope = { fearDie: totalOf(withRole(counted(roll.dice), 'fear')) };
  const ran = runAbilities(
    { sheets: afterIntents(context.sheets, costs) },
    context.throwDice,
    actor,
    [usable],
    { ...occasion, scope },
  );
  const applying = applyingOf(pc, usable);
  const bonuses = applying
    .filter(({ modifier }) => modifier.does === 'bonus')
    .map((each) => ({
      label: each.name,
      value: throwAmount(
        { pc, scope: { ...each.scope, ...scope }, throwDice: context.throwDice },
        each.modifier,
        each.name,
      ).total,
    }));
  const turns = doesTo(usable, 'fear-to-hope');
  const landing = occasion.tags.includes('failed') ? 'onMiss' : 'onHit';
  const isAimed = state.aim.foes.length > 0;
  return {
    costs: [...costs, ...ran.intents, ...(isAimed ? [] : toldToGm(ran.forTarget))],
    dice: rerolled(context.throwDice, roll.dice, usable),
    state: {
      ...state,
      // New dice need a new word from the GM.
      aim: changesSide(usable) && !turns ? { ...state.aim, called: null } : state.aim,
      modifiers: [...state.modifiers, ...bonuses],
      strike: state.strike && {
        ...state.strike,
        carried: [...(state.strike.carried ?? []), ...carrying(applying)],
      },
      isTurned: state.isTurned || turns,
      usedFeatures: [...state.usedFeatures, key],
      ...(ran.forTarget.length > 0 && { [landing]: [...(state[landing] ?? []), ...ran.forTarget] }),
    },
  };
}

export const changeWithFeature = defineRollMove('change-with-feature', (record, key: string) =>
  dualityRolls.change(record, (roll, context) => changeRoll(context, roll, key)),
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
      { costs: payOnSuccess(pc, cast), tags, total, dependsOn: [record.thread] },
    );
  },
}));

/** What is known of a damage roll's blows, once their targets have answered. */
export function occasionOfDealt({ state }: DamageRoll, answers: readonly Answer[]) {
  const blows = answers.map(({ verdict }) => blowHeard(verdict));
  const tags = unique([
    ...state.tags,
    ...kindsIn(state.type),
    ...blows.flatMap((blow) => blow.tags),
  ]);
  return {
    at: 'dealt',
    tags,
    using: state.using,
    marked: sum(blows.map(({ marked }) => marked)),
  } as const;
}

export const offersAfterDamage = (pc: Character, roll: DamageRoll, answers: readonly Answer[]) =>
  abilitiesAt(pc, 'dealt', occasionOfDealt(roll, answers)).filter(
    (usable) => !roll.state.usedFeatures.includes(usable.key) && canPayFor(pc, usable),
  );

export const followDamage = defineRollMove('follow-damage', (record, key: string) =>
  damageRolls.change(record, (roll, context) => {
    const { actor, state } = roll;
    const { answers } = context.focus;
    const pc = characters.get(context, actor);
    const usable =
      offersAfterDamage(pc, roll, answers).find((each) => each.key === key) ??
      refuse('That cannot follow this damage.');
    const { tags, marked } = occasionOfDealt(roll, answers);
    const costs = payFor(pc, [usable]);
    const ran = runAbilities(
      { sheets: afterIntents(context.sheets, costs) },
      context.throwDice,
      actor,
      [usable],
      { tags, scope: { marked } },
    );
    const landing =
      ran.forTarget.length > 0
        ? [...(state.landing ?? PLAIN_DAMAGE), ...ran.forTarget]
        : state.landing;
    return {
      costs: [
        ...costs,
        ...ran.intents,
        ...(state.targets.length > 0 ? [] : toldToGm(ran.forTarget)),
      ],
      state: { ...state, landing, usedFeatures: [...state.usedFeatures, key] },
    };
  }),
);
