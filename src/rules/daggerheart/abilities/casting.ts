import * as v from 'valibot';
import type { Intent, SheetState } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { targetSchema } from '@/rules/core/attempt/attempt';
import { plural } from '@/rules/core/numbers';
import { many, maybe, type NamedSheet } from '@/rules/core/sheet/schema';
import { hostOf, roomOn } from '@/rules/core/sheet/sheet';
import { characters } from '../character/character';
import { isCharacter, isLiving } from '../character/conditions';
import { tierOf } from '../character/derived';
import { foes, isDefeated, kindredOf } from '../foes/adversary';
import { publicFoes } from '../foes/public-foes';
import { playersAt } from '../gm/spotlight';
import { requireTable, tableOf } from '../gm/table';
import { mainDamageIn, type Ability, type Cost, type Step, type Targeting } from './ability';
import { stepsSchema } from './ability-schema';
import { payAtTable, payTokens, spendUses, totalCost } from './costs';
import type { Holder } from './grants';
import { everyFeatureOf, formOf, holds, poolOf, usablesOf, type Usable } from './in-play';
import type { InPlay } from './played';

// What a player settles as they use an ability: its options, what they spend, and whom it is for.

export const choicesSchema = v.object({
  options: many(v.string()),
  /** How much of its `spend`, or the face of a held die. */
  spent: maybe(v.number()),
  targets: many(targetSchema),
});
export type Choices = v.InferOutput<typeof choicesSchema>;
export const NO_CHOICES: Choices = v.parse(choicesSchema, {});

/** An ability as it was used, for whatever is still to come of it after its roll. */
export const castSchema = v.object({
  key: v.string(),
  name: v.string(),
  feature: v.object({ id: v.string(), name: v.string() }),
  steps: stepsSchema,
  failure: stepsSchema,
  spent: v.number(),
  targets: v.array(targetSchema),
  /** Whether a success has anything left to pay or to count. */
  isOwing: v.boolean(),
});
export type Cast = v.InferOutput<typeof castSchema>;

export const optionsOpen = (user: Holder, { options = [] }: Ability) =>
  options.filter(({ tier = 1 }) => tier <= (isCharacter(user) ? tierOf(user.level) : user.tier));

/** The least and the most that can be spent just now. */
export function spendRange(gameState: SheetState, user: Holder, usable: Usable) {
  const { spend, cost = {} } = usable.ability;
  const min = spend?.min ?? 1;
  if (!spend) return { min, max: min };

  const held = {
    hope: (isCharacter(user) ? user.hope.value : 0) - (cost.hope ?? 0),
    fear: (tableOf(gameState, user)?.fear.value ?? 0) - (cost.fear ?? 0),
    stress: roomOn(user.stress) - (cost.stress ?? 0),
    tokens: poolOf(user, usable).tokens.value - (cost.tokens ?? 0),
    held: Math.max(0, ...usable.feature.held),
    group: kindredOf(gameState, user).length,
  };
  return { min, max: Math.max(min, Math.min(spend.max ?? Infinity, held[spend.of])) };
}

function stepsChosen(user: Holder, { name, ability }: Usable, chosen: readonly string[]): Step[] {
  const open = optionsOpen(user, ability);
  const picks = Math.min(ability.picks ?? 1, open.length);
  // With none chosen it takes the first, so that its cost and odds can be shown at once.
  const picked =
    chosen.length === 0 && ability.roll
      ? open.slice(0, picks)
      : open.filter((option) => chosen.includes(option.name));
  if (picked.length !== picks) refuse(`Choose ${plural(picks, 'option')} for ${name}.`);
  return picked.flatMap(({ steps }) => steps);
}

/** Options follow a failure too, if they ask how the roll went. */
const asksOutcome = (step: Step) => step.does === 'if' && step.on.includes('success');

export function requireFewEnough(
  name: string,
  targeting: Targeting | undefined,
  targets: readonly object[],
): void {
  if (targeting && targets.length > targeting.most)
    refuse(`${name} takes ${plural(targeting.most, 'target')} at most.`);
}

export function castOf(user: Holder, usable: Usable, { options, spent, targets }: Choices): Cast {
  const { key, name, feature, ability } = usable;
  const { steps = [], failure = [], spend, successCost, limit } = ability;
  requireFewEnough(name, ability.splash ?? ability.target, targets);
  const chosen = stepsChosen(user, usable, options);
  const min = spend?.min ?? 1;
  const perTarget = spend?.isPerTarget && targets.length > 0 ? targets.length : null;
  const amount = perTarget ?? spent ?? (spend?.of === 'held' ? (feature.held[0] ?? min) : min);
  if (spend && spend.of !== 'held' && amount > (spend.max ?? Infinity))
    refuse(`${name} takes ${spend.max ?? 0} at most.`);
  return {
    key,
    name,
    feature: { id: feature.id, name: feature.name },
    steps: [...steps, ...chosen],
    failure: [...failure, ...chosen.filter(asksOutcome)],
    spent: spend ? amount : 0,
    targets,
    isOwing: !!(successCost ?? spend?.onSuccess ?? limit?.onSuccess),
  };
}

/** The same ability, with what was spent as a part of its cost. */
function spending(usable: Usable, cost: Cost, spent: number): Usable {
  const of = usable.ability.spend?.of;
  if (of === 'group') return { ...usable, ability: { ...usable.ability, cost } };
  if (of === 'held') return { ...usable, face: spent, ability: { ...usable.ability, cost } };
  return {
    ...usable,
    ability: { ...usable.ability, cost: of ? totalCost([cost, { [of]: spent }]) : cost },
  };
}

/** As it is paid for when it is used. With no roll to wait for, that is in full. */
export function pricedNow(usable: Usable, { spent }: Cast): Usable {
  const { cost = {}, successCost = {}, spend, roll, limit } = usable.ability;
  if (roll) return spend?.onSuccess ? usable : spending(usable, cost, spent);
  const counted = {
    ...usable,
    ability: { ...usable.ability, limit: limit && { ...limit, onSuccess: false } },
  };
  return spending(counted, totalCost([cost, successCost]), spent);
}

/** What is paid only once its roll has succeeded. */
export function payOnSuccess(
  gameState: SheetState,
  user: Holder,
  { key, spent, isOwing }: Cast,
): Intent[] {
  const usable =
    isOwing &&
    everyFeatureOf(user)
      .flatMap(usablesOf)
      .find((each) => each.key === key);
  if (!usable) return [];
  const { successCost = {}, spend, limit } = usable.ability;
  const owed = spend?.onSuccess ? totalCost([successCost, { [spend.of]: spent }]) : successCost;
  return [
    ...payAtTable(gameState, user, [], [{ ...owed, name: usable.name }]),
    ...payTokens(user, poolOf(user, usable), owed.tokens ?? 0),
    ...(limit?.onSuccess ? spendUses(user, usable) : []),
  ];
}

/** A Beastform bars domain spells. */
export function requireUsable(user: Holder, { name, feature, ability }: Usable): void {
  if (feature.isSpell && feature.card && isCharacter(user) && formOf(user))
    refuse(`${name} cannot be cast in a Beastform.`);
  if (!holds(user, feature, ability.while) || user.hp.value < (ability.fromHp ?? 0))
    refuse(`${name} cannot be used just now.`);
}

/** Its targets' Difficulties are what it must beat, so they are chosen as an attack's are. */
export const isRolledAgainstFoes = ({ ability: { roll, target, steps = [] } }: Usable) =>
  !!roll &&
  !roll.difficulty &&
  (target ? target.who === 'foe' || target.who === 'any' : mainDamageIn(steps) !== undefined);

/** Whom its user names, besides those that the roll is against. */
export const targetingToChoose = (usable: Usable) =>
  isRolledAgainstFoes(usable) ? usable.ability.splash : usable.ability.target;

function sidesOf(gameState: SheetState, user: Holder): Record<'own' | 'other', NamedSheet[]> {
  const host = hostOf(user.log);
  if (isCharacter(user))
    return {
      own: characters.inLog(gameState, user.log).filter(isLiving),
      other: publicFoes.targetsAt(gameState, host),
    };
  return {
    own: foes.at(gameState, host).filter((foe) => !isDefeated(foe)),
    other: playersAt(gameState, requireTable(gameState, user)),
  };
}

export function candidatesFor(gameState: SheetState, user: Holder, usable: Usable): NamedSheet[] {
  const who = (isCharacter(user) ? targetingToChoose(usable) : usable.ability.target)?.who;
  const { own, other } = sidesOf(gameState, user);
  const allies = own.filter(({ id }) => id !== user.id);
  const anyone = [...other, ...(isCharacter(user) ? own : allies)];
  return who ? { foe: other, ally: allies, friend: own, any: anyone }[who] : [];
}

export const hasChoices = ({ ability: { target, options, spend } }: Usable) =>
  !!(target ?? options ?? spend);

/** A potion, say: it has one use, with nothing to choose or to roll. */
export const isOneTap = (feature: InPlay) =>
  usablesOf(feature).length <= 1 &&
  usablesOf(feature).every(
    (each) => each.ability.when === 'use' && !each.ability.roll && !hasChoices(each),
  );

export const isForAllies = ({ ability: { target } }: Usable) =>
  target?.who === 'ally' || target?.who === 'friend';
