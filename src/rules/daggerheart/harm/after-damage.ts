import { afterIntents, type SheetState } from '@/rules/core/action/action';
import { defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { Answer } from '@/rules/core/attempt/attempt';
import { everyStep } from '../abilities/ability';
import { canPayAtTable, payAtTable } from '../abilities/costs';
import { requireHolder, type Holder } from '../abilities/grants';
import {
  abilitiesAt,
  abilitiesOffered,
  featuresOf,
  usablesOf,
  type Usable,
} from '../abilities/in-play';
import { runAbilities, toldToGm } from '../abilities/running';
import { MAX_SLOTS } from '../character/character';
import { PLAIN_DAMAGE } from './attempt-data';
import { damageRolls, occasionOfDealt, type DamageRoll } from './damage-roll';
import { tagsOfMarks } from './harm';

// What a creature's abilities can do once its damage has landed.

export const occasionAfter = (roll: DamageRoll, answers: readonly Answer[]) =>
  occasionOfDealt(
    roll,
    answers.map(({ verdict }) => verdict),
  );

/** Its target's sheet is out of reach, so what it marked is only heard across the table. */
const isUnseen = (answers: readonly Answer[]) => answers.every(({ by }) => by === 'voice');

const asksOfBlow = ({ ability: { when, on = [], steps = [] } }: Usable) =>
  when === 'dealt' &&
  (on.some((tag) => tagsOfMarks(3).includes(tag) || tag === 'minor') ||
    everyStep(steps).some((step) => 'amount' in step && step.amount.per === 'marked'));

/** Whether a feature waits to be told how many HP the damage marked. */
export const needsMarks = (holder: Holder, { state }: DamageRoll, answers: readonly Answer[]) =>
  state.marked === null &&
  isUnseen(answers) &&
  featuresOf(holder).flatMap(usablesOf).some(asksOfBlow);

export function offersAfterDamage(
  gameState: SheetState,
  holder: Holder,
  roll: DamageRoll,
  answers: readonly Answer[],
): Usable[] {
  const occasion = occasionAfter(roll, answers);
  // Only the player can know that an unseen target fell, so then that is a tap.
  const felling = isUnseen(answers)
    ? abilitiesAt(holder, 'dealt', { ...occasion, tags: [...occasion.tags, 'defeated'] }).filter(
        ({ ability }) => ability.on?.includes('defeated'),
      )
    : [];
  return [...abilitiesOffered(holder, occasion), ...felling].filter(
    (usable) =>
      !roll.state.usedFeatures.includes(usable.key) && canPayAtTable(gameState, holder, usable),
  );
}

export const hearMarks = defineRollMove('hear-marks', (record, marked: number) =>
  damageRolls.change(record, ({ state }) => {
    if (marked < 0 || marked > MAX_SLOTS)
      refuse(`Enter the HP that it marked, from 0 to ${MAX_SLOTS}.`);
    return { state: { ...state, marked } };
  }),
);

export const followDamage = defineRollMove('follow-damage', (record, key: string) =>
  damageRolls.change(record, (roll, context) => {
    const { actor, state } = roll;
    const { answers } = context.focus;
    const holder = requireHolder(context, actor);
    const usable =
      offersAfterDamage(context, holder, roll, answers).find((each) => each.key === key) ??
      refuse('That cannot follow this damage.');
    const costs = payAtTable(context, holder, [usable]);
    const paid = { sheets: afterIntents(context.sheets, costs) };
    const { intents, forTarget } = runAbilities(
      paid,
      context.throwDice,
      actor,
      [usable],
      occasionAfter(roll, answers),
    );
    const landing =
      forTarget.length > 0 ? [...(state.landing ?? PLAIN_DAMAGE), ...forTarget] : state.landing;
    return {
      costs: [...costs, ...intents, ...(state.targets.length > 0 ? [] : toldToGm(forTarget))],
      state: { ...state, landing, usedFeatures: [...state.usedFeatures, key] },
    };
  }),
);
