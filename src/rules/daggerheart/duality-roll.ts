import * as v from 'valibot';
import type { Action, Deed, Intent, Scene, SheetScene, World } from '../core/action';
import { drop } from '../core/dice';
import { lateTerms, withLateBonus } from '../core/late-bonus';
import { sumOf } from '../core/numbers';
import { refuse } from '../core/refusal';
import { defineRoll, type Payouts, type Roll } from '../core/roll';
import type { RollRecord } from '../core/roll-record';
import { ruled, rulingsUsed } from '../core/rulings';
import { termSchema } from '../core/schema';
import type { SheetId } from '../core/sheet';
import {
  actionVerdict,
  aimSchema,
  judge,
  NO_AIM,
  reactionVerdict,
  targetNotes,
  type Judged,
} from './aim';
import { characters, DURATIONS } from './character';
import { payHope } from './costs';
import { SIDES, type Side } from './duality';
import { dualitySide, dualityTerms, HOPE_DIE, throwDuality, withHelpCounted } from './duality-dice';
import { activate, perksOn } from './features';
import { fearRewards, hopeRewards, tableRewards } from './rewards';
import { costsOf, planRoll, type Setup } from './roll-plan';
import { strikeSchema } from './roll-source';
import { HELP_DICE } from './rulings';
import { tableOf } from './table';
import { TRAITS } from './traits';

const stateSchema = v.object({
  /** A roll in a Tag Team pays nothing itself: only the chosen one counts (DH-18). */
  purpose: v.picklist(['action', 'reaction', 'tag-team']),
  /** Its place among the members of a group roll or a Tag Team. */
  member: v.nullable(v.number()),
  /** For a friend's Tag Team on another phone: how the chosen roll fell, as they told it. */
  chosenSide: v.nullable(v.picklist(SIDES)),
  trait: v.picklist(TRAITS),
  modifiers: v.array(termSchema),
  lateBonus: v.number(),
  aim: aimSchema,
  strike: v.nullable(strikeSchema),
  spell: v.nullable(
    v.object({ id: v.string(), name: v.string(), duration: v.picklist(DURATIONS) }),
  ),
  usedFeatures: v.array(v.string()),
});
export type DualityRoll = Roll<v.InferOutput<typeof stateSchema>>;

const termsOf = (roll: DualityRoll) => [
  ...dualityTerms(roll.dice),
  ...roll.state.modifiers,
  ...lateTerms(roll),
];

export function judgeDuality(scene: SheetScene, roll: DualityRoll): Judged {
  const { chosenSide, aim } = roll.state;
  const total = sumOf(termsOf(roll));
  if (chosenSide === null) return judge(scene, { side: dualitySide(roll.dice), total }, aim);
  // The chosen roll's total is not known here, so only the GM's call can say whether it hit.
  return judge(scene, { side: chosenSide, total }, { ...NO_AIM, called: aim.called });
}

/** A roll for a friend's Tag Team, still waiting to hear which roll was chosen. */
export const awaitsFriend = ({ parent, state }: DualityRoll) =>
  state.purpose === 'tag-team' && parent === null && state.chosenSide === null;

/** Whether the roll decides anything by itself, as a Tag Team member's does not. */
export const standsAlone = ({ state }: DualityRoll) =>
  state.purpose !== 'tag-team' || state.chosenSide !== null;

/** A spell that lasts takes hold when its roll succeeds. */
export function spellRewards(scene: Scene, roll: DualityRoll, success: boolean | null): Intent[] {
  const { spell } = roll.state;
  return spell && success ? [activate(characters.get(scene, roll.actor), spell)] : [];
}

function payouts(roll: DualityRoll, scene: Scene): Payouts {
  const { purpose } = roll.state;
  if (!standsAlone(roll)) return {};
  const judged = judgeDuality(scene, roll);
  const spell = spellRewards(scene, roll, judged.success);
  const pc = characters.get(scene, roll.actor);
  if (purpose === 'reaction') return { spell };
  // The initiator's phone sees to the GM's Fear.
  if (purpose === 'tag-team') return { resources: hopeRewards(pc, judged.side), spell };
  return {
    resources: [...hopeRewards(pc, judged.side), ...fearRewards(scene, pc, judged.side)],
    table: tableRewards(tableOf(scene, pc), judged),
    spell,
  };
}

/** DH-13: the features that could reroll the Hope die, each once per roll. */
function rerollsOn(scene: SheetScene, { actor, state }: DualityRoll) {
  const pc = characters.get(scene, actor);
  return perksOn(pc, state.trait).flatMap(({ feature, perk }) =>
    perk.type === 'reroll-hope' && !state.usedFeatures.includes(feature.id)
      ? [{ feature, hope: perk.hope, affordable: pc.hope.value >= perk.hope }]
      : [],
  );
}

export const rerollsOffered = (scene: SheetScene, roll: DualityRoll) =>
  rerollsOn(scene, roll).filter(({ affordable }) => affordable);

export const dualityRolls = defineRoll({
  id: 'duality',
  state: stateSchema,
  read: (roll, scene) => {
    const { purpose, strike, chosenSide } = roll.state;
    const judged = judgeDuality(scene, roll);

    return {
      ...(purpose === 'reaction' ? reactionVerdict : actionVerdict)(judged),
      terms: termsOf(roll),
      total: judged.total,
      notes: [
        ...targetNotes(judged, strike !== null),
        ...(awaitsFriend(roll) ? ['Tell your partner, and choose one roll between you'] : []),
        ...(chosenSide ? ['Your total, and the chosen roll’s outcome'] : []),
      ],
    };
  },
  awaits: (roll, scene) => (rerollsOffered(scene, roll).length > 0 ? 'option' : null),
  payouts,
});

interface Joining {
  parent?: RollRecord;
  member?: number;
  tagTeam?: boolean;
  support?: number;
}

export function beginDuality(
  world: World,
  id: SheetId,
  setup: Setup,
  joining: Joining = {},
): Deed[] {
  const pc = characters.get(world, id);
  const plan = planRoll(world, pc, setup, joining.support);
  const costs = costsOf(world, pc, setup, plan);
  const rulings = setup.helpers.length > 0 ? rulingsUsed(world, id, [HELP_DICE]) : {};
  const thrown = throwDuality(world.throwDice, setup, plan.advantage);
  const { feature, trait, modifiers, strike } = plan;
  const alone = setup.reaction ? 'reaction' : 'action';
  return dualityRolls.begin(world, {
    actor: id,
    title: plan.title,
    parent: joining.parent,
    dice: withHelpCounted(thrown, ruled(HELP_DICE, rulings)),
    costs,
    rulings,
    state: {
      purpose: joining.tagTeam ? 'tag-team' : alone,
      member: joining.member ?? null,
      chosenSide: null,
      trait,
      modifiers,
      lateBonus: 0,
      aim: setup.aim,
      strike,
      spell: feature?.duration
        ? { id: world.newId(), name: feature.name, duration: feature.duration }
        : null,
      usedFeatures: [],
    },
  });
}

export const rollDuality = (id: SheetId, setup: Setup): Action => ({
  actor: id,
  run: (world) => beginDuality(world, id, setup),
});

/** DH-13: only the Hope die, and the new face stands even if it is worse. */
export function rerollHopeDie(record: RollRecord, featureId: string): Action {
  return dualityRolls.change(record, (roll, world) => {
    const pc = characters.get(world, roll.actor);
    const { feature, hope } =
      rerollsOn(world, roll).find((each) => each.feature.id === featureId) ??
      refuse(`${pc.name} has no feature left that rerolls this roll.`);
    const costs = payHope(pc, hope, feature.name);
    const kept = roll.dice.map((die) => (die.role === 'hope' ? drop(die) : die));
    return {
      costs,
      dice: [...world.throwDice([HOPE_DIE]), ...kept],
      state: { ...roll.state, usedFeatures: [...roll.state.usedFeatures, feature.id] },
    };
  });
}

export const addDualityBonus = (record: RollRecord, notation: string): Action =>
  dualityRolls.change(record, (roll, world) => withLateBonus(roll, world, notation));

/** Marks a roll that had no Difficulty as the GM calls it. */
export const callDuality = (record: RollRecord, called: boolean): Action =>
  dualityRolls.change(record, ({ state }) => ({
    state: { ...state, aim: { ...state.aim, called } },
    settle: true,
  }));

export const hearChosenRoll = (record: RollRecord, chosenSide: Side): Action =>
  dualityRolls.change(record, ({ state }) => ({ state: { ...state, chosenSide }, settle: true }));
