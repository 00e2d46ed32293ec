import * as v from 'valibot';
import {
  afterIntents,
  tell,
  type ActionContext,
  type EntryDraft,
  type Intent,
} from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { targetOf, targetSchema } from '@/rules/core/attempt/attempt';
import { facesOf } from '@/rules/core/dice/dice';
import type { SheetId, ThreadId } from '@/rules/core/ids';
import { defineRoll } from '@/rules/core/roll/roll';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { many } from '@/rules/core/sheet/schema';
import { capitalise, listed } from '@/rules/core/words';
import { characters, type Character } from '../character/character';
import { requireAble } from '../character/conditions';
import { kindsIn } from '../character/traits';
import { attempts } from '../harm/attempts';
import { beginDamage } from '../harm/damage-roll';
import { reactionIn } from '../harm/reaction-roll';
import { carrying } from '../harm/strike';
import { strikeOf } from '../roll/roll-source';
import { stepsSchema } from './ability-schema';
import type { Scope } from './amount';
import { thrownModifier } from './binding';
import {
  castOf,
  isForAllies,
  NO_CHOICES,
  pricedNow,
  requireUsable,
  type Cast,
  type Choices,
} from './casting';
import { countItems, markReacted, payFor } from './costs';
import { requireHolder, type Holder } from './grants';
import { abilitiesAt, applyingOf, featuresOf, usablesOf, type Usable } from './in-play';
import { TAGS, type Tag } from './modifier';
import { playedItem } from './played';
import { draftWithDice } from './recovery';
import { runSteps, toldToGm } from './running';
import { describeModifier } from './wording/modifiers';
import { describeSteps } from './wording/steps';

// Using an ability that has no roll, or whose roll has been made.

export const effectRolls = defineRoll({
  id: 'effect',
  state: v.object({
    steps: stepsSchema,
    targets: v.array(targetSchema),
    total: v.optional(v.number()),
    tags: many(v.picklist(TAGS)),
  }),
  read: ({ state, dice }) => ({
    verdict:
      dice.length > 0
        ? `Rolled ${listed(facesOf(dice).map(String))}`
        : capitalise(describeSteps(state.steps, 'bare')),
  }),
  attempt: ({ state: { targets, ...effect } }) =>
    attempts.on(targets, { ...effect, type: 'effect' }),
  isOneWay: true,
});

/** The roll or the blow that an ability is used in answer to. */
export interface Prompting {
  event: string;
  tags?: readonly Tag[];
  scope?: Scope;
  /** Of the roll that it follows. */
  total?: number;
}

interface Circumstances {
  costs: Intent[];
  title?: string;
  /** Who is told of its steps, if it has no target here. */
  elsewhere?: string;
  tags?: readonly Tag[];
  scope?: Scope;
  total?: number;
  dependsOn?: ThreadId[];
}

export function takeEffect(
  context: ActionContext,
  pc: Holder,
  cast: Pick<Cast, 'name' | 'feature' | 'steps' | 'spent' | 'targets'>,
  given: Circumstances,
): EntryDraft[] {
  const { costs, total, dependsOn, tags = [] } = given;
  const { name, feature, steps, spent, targets } = cast;
  const paid = { sheets: afterIntents(context.sheets, costs) };
  const ran = runSteps(paid, context.throwDice, {
    user: pc.id,
    feature,
    steps,
    tags,
    scope: { ...given.scope, spent },
  });
  const intents = [...costs, ...ran.intents];
  const { title = `Used ${name}` } = given;
  if (ran.forTarget.length === 0 || targets.length === 0) {
    const drafts = draftWithDice(context, pc.id, title, ran.dice, [
      ...intents,
      ...toldToGm(ran.forTarget, given.elsewhere),
    ]);
    return dependsOn ? drafts.map((draft) => ({ ...draft, dependsOn })) : drafts;
  }
  const state = {
    steps: ran.forTarget,
    targets,
    tags: [...tags],
    ...(reactionIn(ran.forTarget) && { total }),
  };
  return effectRolls.begin(context, {
    actor: pc.id,
    title,
    dice: ran.dice,
    costs: intents,
    dependsOn,
    state,
  });
}

/** Modifiers for a roll or a blow that this device cannot see. */
const toldAloud = (
  { throwDice }: ActionContext,
  pc: Character,
  usable: Usable,
  { spent, targets }: Cast,
) =>
  applyingOf(pc, usable, spent).map(({ modifier, scope }) =>
    tell(
      targets[0]?.name ?? 'your ally',
      describeModifier(thrownModifier({ user: pc, scope, throwDice }, modifier)),
    ),
  );

function perform(
  context: ActionContext,
  pc: Character,
  usable: Usable,
  choices: Choices,
  prompting?: Prompting,
): EntryDraft[] {
  if (usable.ability.when !== 'dying') requireAble(pc);
  requireUsable(pc, usable);
  const cast = { ...castOf(pc, usable, choices), isOwing: false };
  const costs = [
    ...markReacted(pc, usable, prompting?.event),
    ...payFor(pc, [pricedNow(usable, cast)]),
  ];
  const strike = strikeOf(pc, usable, cast);
  if (!strike) {
    return takeEffect(context, pc, cast, {
      ...prompting,
      elsewhere: isForAllies(usable) ? 'your ally' : undefined,
      costs: [...costs, ...toldAloud(context, pc, usable, cast)],
    });
  }
  const by = {
    id: pc.id,
    using: usable.feature.id,
    usingName: usable.name,
    tags: [...kindsIn(strike.type)],
  };
  const carried = carrying(applyingOf(pc, usable, cast.spent));
  return beginDamage(context, pc.id, {
    strikes: [{ ...strike, by, carried }],
    targets: cast.targets,
    total: prompting?.total,
    costs,
  });
}

/** `key` is an ability's, or its feature's id for the first one that is used at will. */
export const invokeFeature = defineMove(
  'invoke-feature',
  (id: SheetId, key: string, choices: Choices = NO_CHOICES, prompting?: Prompting) => ({
    actor: id,
    run: (context) => {
      const pc = characters.get(context, id);
      const usables = featuresOf(pc)
        .flatMap(usablesOf)
        .filter(({ ability }) => !ability.roll);
      const usable =
        usables.find((each) => each.key === key) ??
        usables.find(({ feature, ability }) => feature.id === key && ability.when === 'use') ??
        refuse('That feature is no longer on the sheet.');
      return perform(context, pc, usable, choices, prompting);
    },
  }),
);

/** For a grant that hurts its holder when they act, such as On Fire. */
export const sufferForActing = defineMove('suffer-for-acting', (id: SheetId, key: string) => ({
  actor: id,
  run: (context) => {
    const holder = requireHolder(context, id);
    const usable =
      abilitiesAt(holder, 'acts').find((each) => each.key === key) ?? refuse('That has ended.');
    const cast = {
      ...usable,
      spent: 0,
      steps: usable.ability.steps ?? [],
      targets: [targetOf(holder)],
    };
    return takeEffect(context, holder, cast, { costs: [], title: usable.name });
  },
}));

/** One with no ability of its own is only used up. */
export const consume = defineMove('consume', (id: SheetId, itemId: string) => ({
  actor: id,
  run: (context) => {
    const pc = characters.get(context, id);
    const item = itemIn(pc.inventory, itemId, 'item');
    const usable = usablesOf(playedItem(item)).find(
      ({ ability }) => ability.when === 'use' && !ability.roll,
    );
    if (usable) return perform(context, pc, usable, NO_CHOICES);
    requireAble(pc);
    return draftWithDice(context, id, `Used ${item.name}`, [], countItems(pc, item, -1));
  },
}));
