import * as v from 'valibot';
import { type GameState, type Intent, type SheetState } from '@/rules/core/action/action';
import { defineRollMove } from '@/rules/core/action/move';
import type { Target } from '@/rules/core/attempt/attempt';
import { counted, totalOf, withRole } from '@/rules/core/dice/dice';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import { sumOf } from '@/rules/core/numbers';
import { lateTerms, withLateBonus } from '@/rules/core/roll/late-bonus';
import { defineRoll, type Payouts, type Roll } from '@/rules/core/roll/roll';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { flag, many, maybe, termSchema } from '@/rules/core/sheet/schema';
import { listed } from '@/rules/core/words';
import { DURATIONS, everyStep, needsDice, whomOf } from '../abilities/ability';
import { stepsSchema } from '../abilities/ability-schema';
import { castSchema } from '../abilities/casting';
import { giveGrant } from '../abilities/grants';
import { type Occasion } from '../abilities/in-play';
import { TAGS, tagsWhere } from '../abilities/modifier';
import { NO_DICE, runSteps } from '../abilities/running';
import { characters } from '../character/character';
import { tableOf } from '../gm/table';
import { attackOn } from '../harm/attempts';
import { strikeSchema } from '../harm/strike';
import {
  actionVerdict,
  aimSchema,
  damageNeeds,
  judge,
  NO_AIM,
  reactionVerdict,
  tagsOfOutcome,
  targetNotes,
  type Judged,
} from './aim';
import { SIDES, succeeds, type Side } from './duality';
import { dualitySide, dualityTerms } from './duality-dice';
import { fearRewards, hopeRewards, tableRewards } from './rewards';
import { changesOffered, changesSide, featureRewards, RESULT_CHANGES } from './roll-options';

const stateSchema = v.object({
  /** A roll in a Tag Team pays nothing itself: only the chosen one counts (DH-18). */
  purpose: v.picklist(['action', 'reaction', 'tag-team']),
  /** Its place among the members of a group roll or a Tag Team. */
  member: v.nullable(v.number()),
  /** For a Tag Team started on an unlinked phone: whether the chosen roll was with Hope, with Fear or a critical. */
  chosenSide: v.nullable(v.picklist(SIDES)),
  tags: many(v.picklist(TAGS)),
  using: maybe(v.string()),
  modifiers: v.array(termSchema),
  lateBonus: v.number(),
  aim: aimSchema,
  strike: v.nullable(strikeSchema),
  spell: v.nullable(
    v.object({ id: v.string(), name: v.string(), duration: v.picklist(DURATIONS) }),
  ),
  usedFeatures: v.array(v.string()),
  /** The features that allies used on it, each with its owner’s name. */
  lent: v.optional(v.array(v.string())),
  /** A feature has turned its Fear to Hope. */
  isTurned: flag(),
  /** What else features have made of it. */
  changes: many(v.picklist(RESULT_CHANGES)),
  /** Targets that it was spread to for half damage. */
  halved: many(sheetIdSchema),
  usingName: v.optional(v.string()),
  /** The ability that was rolled, unless its strike has it. */
  cast: v.optional(castSchema),
  /** What features that were used on it do to its targets. */
  onHit: v.optional(stepsSchema),
  onMiss: v.optional(stepsSchema),
});
export type DualityRoll = Roll<v.InferOutput<typeof stateSchema>>;

const termsOf = (roll: DualityRoll) => [
  ...dualityTerms(roll.dice),
  ...roll.state.modifiers,
  ...lateTerms(roll),
];

function changedSide(side: Side, { state: { isTurned, changes } }: DualityRoll): Side {
  if (changes.includes('to-critical')) return 'critical';
  if (changes.includes('to-fear')) return 'fear';
  return isTurned && side === 'fear' ? 'hope' : side;
}

export function judgeDuality(roll: DualityRoll): Judged {
  const { chosenSide, aim, changes } = roll.state;
  const total = sumOf(termsOf(roll));
  const side = dualitySide(roll.dice);
  if (chosenSide === null) {
    const judged = judge({ side: changedSide(side, roll), total }, aim, roll);
    return changes.includes('succeed') ? { ...judged, success: true } : judged;
  }
  // The chosen roll's total is not known here, so only the GM's call can say whether it hit.
  return judge({ side: chosenSide, total }, { ...NO_AIM, called: aim.called }, {});
}

/** The roll as modifiers see it, now that it has landed. DH-12: a reaction is never with Fear. */
export function occasionOf(roll: DualityRoll): Occasion {
  const { tags, using, usingName, purpose } = roll.state;
  const outcome = tagsOfOutcome(judgeDuality(roll)).filter(
    (tag) => purpose !== 'reaction' || !tag.startsWith('with-'),
  );
  const dice = tagsWhere({ 'hope-die-1': totalOf(withRole(counted(roll.dice), 'hope')) === 1 });
  return { tags: [...tags, ...outcome, ...dice], using, usingName };
}

/** A roll for a friend's Tag Team, still waiting to hear which roll was chosen. */
export const awaitsFriend = ({ parent, state }: DualityRoll) =>
  state.purpose === 'tag-team' && parent === null && state.chosenSide === null;

/** Whether the roll decides anything by itself, as a Tag Team member's does not. */
export const standsAlone = ({ state }: DualityRoll) =>
  state.purpose !== 'tag-team' || state.chosenSide !== null;

/** Steps that need no dice, no payment and no other device happen as soon as the outcome is known. */
export function isImmediate({ state: { cast, aim } }: DualityRoll, success: boolean): boolean {
  if (!cast || (success && cast.isOwing)) return !cast;
  const steps = success ? cast.steps : cast.failure;
  const isAimed = everyStep(steps).some((step) => whomOf(step) === 'target');
  return (
    !needsDice(steps) && (!isAimed || (success && aim.foes.length > 0 && cast.targets.length === 0))
  );
}

function runImmediate(gameState: SheetState, roll: DualityRoll, success: boolean) {
  const { cast } = roll.state;
  if (!cast || !isImmediate(roll, success)) return null;
  const { side } = judgeDuality(roll);
  return runSteps(gameState, NO_DICE, {
    user: roll.actor,
    feature: cast.feature,
    steps: success ? cast.steps : cast.failure,
    tags: [...roll.state.tags, ...tagsOfOutcome({ side, success })],
    scope: { spent: cast.spent },
  });
}

/** What an ability does for its user when its roll succeeds, or fails. `spell` is how a roll from before abilities says it. */
export function spellRewards(
  gameState: GameState,
  roll: DualityRoll,
  success: boolean | null,
): Intent[] {
  const { spell } = roll.state;
  if (success === null) return [];
  if (spell && success)
    return giveGrant(characters.get(gameState, roll.actor), spell, roll.actor, 0);
  return runImmediate(gameState, roll, success)?.intents ?? [];
}

function attemptOf(roll: DualityRoll, gameState: GameState) {
  const { purpose, aim, onMiss, onHit = [] } = roll.state;
  if (purpose === 'tag-team') return null;
  const landing = [...(runImmediate(gameState, roll, true)?.forTarget ?? []), ...onHit];
  return attackOn(aim.foes, judgeDuality(roll), {
    ...(roll.state.changes.includes('succeed') && { isSure: true }),
    ...(roll.state.strike && { tags: roll.state.tags }),
    ...(landing.length > 0 && { onHit: landing }),
    ...(onMiss && { onMiss }),
  });
}

/** What a Tag Team member's features earn: the chosen roll is their action roll too. */
export function rewardsInTeam(
  gameState: GameState,
  roll: DualityRoll,
  { side, success }: Judged,
): Intent[] {
  const state = { ...roll.state, chosenSide: side, aim: { ...NO_AIM, called: success } };
  return featureRewards(
    gameState,
    characters.get(gameState, roll.actor),
    occasionOf({ ...roll, state }),
  );
}

/** A roll that a feature could still change pays nothing until it is kept. */
export const isHeld = (record: RollRecord) =>
  dualityRolls.is(record) &&
  record.stage !== 'settled' &&
  dualityRolls.parse(record).state.purpose === 'action';

function payouts(roll: DualityRoll, gameState: GameState): Payouts {
  const { purpose } = roll.state;
  if (!standsAlone(roll)) return {};
  const judged = judgeDuality(roll);
  const spell = spellRewards(gameState, roll, judged.success);
  const pc = characters.get(gameState, roll.actor);
  if (purpose === 'reaction') return { spell };
  const features = featureRewards(gameState, pc, occasionOf(roll));
  // The initiator's phone sees to the GM's Fear.
  if (purpose === 'tag-team') return { resources: hopeRewards(pc, judged.side), features, spell };
  return {
    resources: [
      ...hopeRewards(pc, judged.side, roll.state.changes.includes('forgo-hope')),
      ...(roll.state.changes.includes('forgo-fear') ? [] : fearRewards(gameState, pc, judged.side)),
    ],
    features,
    table: tableRewards(tableOf(gameState, pc), judged, roll.state.tags),
    spell,
  };
}

export const changesOn = (gameState: SheetState, roll: DualityRoll) =>
  roll.dice.some(({ unrolled }) => unrolled)
    ? []
    : changesOffered(
        characters.get(gameState, roll.actor),
        occasionOf(roll),
        roll.state.usedFeatures,
      );

export const dualityRolls = defineRoll({
  id: 'duality',
  state: stateSchema,
  read: (roll) => {
    const { purpose, strike, chosenSide, lent } = roll.state;
    const judged = judgeDuality(roll);

    return {
      ...(purpose === 'reaction' ? reactionVerdict : actionVerdict)(judged),
      terms: termsOf(roll),
      total: judged.total,
      notes: [
        ...targetNotes(judged, strike !== null),
        ...(lent ? [`With ${listed(lent)}`] : []),
        ...(awaitsFriend(roll) ? ['Tell your partner, and choose one roll between you'] : []),
        ...(chosenSide ? ['Your total, and the chosen roll’s outcome'] : []),
      ],
    };
  },
  // A target's verdict may come later, so it cannot be what holds a roll open.
  awaits: (roll, gameState) =>
    changesOn(gameState, { ...roll, heard: [] }).some(changesSide) ? 'option' : null,
  attempt: attemptOf,
  followUpsNeed: damageNeeds,
  payouts,
});

export const addDualityBonus = defineRollMove('add-duality-bonus', (record, notation: string) =>
  dualityRolls.change(record, (roll, context) => withLateBonus(roll, context, notation)),
);

/** Marks a roll that had no Difficulty as the GM calls it. */
export const callDuality = defineRollMove('call-duality', (record, called: boolean) =>
  dualityRolls.change(record, ({ state }) => ({
    state: { ...state, aim: { ...state.aim, called } },
    settle: true,
  })),
);

export const aimDuality = defineRollMove('aim-duality', (record, foe: Target) =>
  dualityRolls.change(record, ({ state }) => ({
    state: { ...state, aim: { ...NO_AIM, foes: [foe] } },
  })),
);

export const hearChosenRoll = defineRollMove('hear-chosen-roll', (record, chosenSide: Side) =>
  dualityRolls.change(record, ({ state }) => ({ state: { ...state, chosenSide }, settle: true })),
);

/** For a Difficulty that the GM keeps secret: the roll records only the verdict. */
export const judgeInSecret = defineRollMove('judge-in-secret', (record, difficulty: number) =>
  dualityRolls.change(record, (roll) => {
    const { side, total } = judgeDuality(roll);
    return {
      state: {
        ...roll.state,
        aim: { ...roll.state.aim, called: succeeds(side, total, difficulty) },
      },
      settle: true,
    };
  }),
);
