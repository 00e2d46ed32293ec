import * as v from 'valibot';
import {
  action,
  afterIntents,
  tell,
  type Action,
  type ActionContext,
  type EntryDraft,
  type Intent,
} from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { targetSchema } from '@/rules/core/attempt/attempt';
import { facesOf } from '@/rules/core/dice/dice';
import type { SheetId, ThreadId } from '@/rules/core/ids';
import { signed } from '@/rules/core/numbers';
import { defineRoll } from '@/rules/core/roll/roll';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { many } from '@/rules/core/sheet/schema';
import { quietly, requireRoom } from '@/rules/core/sheet/tracks';
import { capitalise, listed } from '@/rules/core/words';
import { characters, type Character } from '../character/character';
import { requireAble } from '../character/conditions';
import { tokenLimit } from '../character/derived';
import { kindsIn } from '../character/traits';
import { attempts } from '../harm/attempts';
import { beginDamage } from '../harm/damage-roll';
import { carrying } from '../harm/strike';
import { strikeOf } from '../roll/roll-source';
import { stepsSchema } from './ability-schema';
import type { Scope } from './amount';
import { castOf, NO_CHOICES, pricedNow, requireUsable, type Cast, type Choices } from './casting';
import { countItems, payFor, payHope, payStress, spendHeld } from './costs';
import type { Piece } from './feature-text';
import { applyingOf, featuresOf, playedItem, usablesOf, type InPlay, type Usable } from './in-play';
import { TAGS, type Tag } from './modifier';
import { draftWithDice, recover } from './recovery';
import { runSteps, toldToGm } from './running';
import { describeSteps } from './step-wording';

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

interface Circumstances {
  costs: Intent[];
  tags?: readonly Tag[];
  scope?: Scope;
  total?: number;
  dependsOn?: ThreadId[];
}

export function takeEffect(
  context: ActionContext,
  pc: Character,
  cast: Cast,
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
  const title = `Used ${name}`;
  if (ran.forTarget.length === 0 || targets.length === 0) {
    const drafts = draftWithDice(context, pc.id, title, ran.dice, [
      ...intents,
      ...toldToGm(ran.forTarget),
    ]);
    return dependsOn ? drafts.map((draft) => ({ ...draft, dependsOn })) : drafts;
  }
  const state = { steps: ran.forTarget, targets, total, tags: [...tags] };
  return effectRolls.begin(context, {
    actor: pc.id,
    title,
    dice: ran.dice,
    costs: intents,
    dependsOn,
    state,
  });
}

function perform(
  context: ActionContext,
  pc: Character,
  usable: Usable,
  choices: Choices,
  scope?: Scope,
): EntryDraft[] {
  if (usable.ability.when !== 'dying') requireAble(pc);
  requireUsable(pc, usable);
  const cast = { ...castOf(pc, usable, choices), isOwing: false };
  const costs = payFor(pc, [pricedNow(usable, cast)]);
  const strike = strikeOf(pc, usable, cast);
  if (!strike) {
    const told = (usable.ability.modifiers ?? []).map(({ does }) =>
      tell(choices.targets[0]?.name ?? 'your ally', `${usable.name}: ${does.replaceAll('-', ' ')}`),
    );
    return takeEffect(context, pc, cast, { costs: [...costs, ...told], scope });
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
    costs,
  });
}

/** `key` is an ability's, or its feature's id for the first one that is used at will. */
export const invokeFeature = defineMove(
  'invoke-feature',
  (id: SheetId, key: string, choices: Choices = NO_CHOICES, scope?: Scope) => ({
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
      return perform(context, pc, usable, choices, scope);
    },
  }),
);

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

function onFeature(
  id: SheetId,
  featureId: string,
  change: (pc: Character, feature: InPlay) => { title: string; intents: Intent[] },
): Action {
  return action(id, 'feature', (context) => {
    const pc = characters.get(context, id);
    return change(pc, itemIn(featuresOf(pc), featureId, 'feature'));
  });
}

export const adjustTokens = defineMove(
  'adjust-tokens',
  (id: SheetId, featureId: string, by: number) =>
    onFeature(id, featureId, (pc, feature) => {
      requireRoom(
        { ...feature.tokens, limit: tokenLimit(pc, feature) },
        by,
        pc.name,
        `on ${feature.name}`,
      );
      return {
        title: `${feature.name} ${signed(by)}`,
        intents: [quietly(characters.on(pc).item('features', feature).add('tokens', by))],
      };
    }),
);

/** For Hope, or for a use that the sheet cannot see. */
export const spendHeldDie = defineMove(
  'spend-held-die',
  (id: SheetId, featureId: string, face: number, forHope: boolean) =>
    onFeature(id, featureId, (pc, feature) => {
      requireAble(pc);
      return {
        title: `${feature.name}: spent the ${face}`,
        intents: [
          ...spendHeld(pc, feature, [face]),
          ...recover(pc, 'gain-hope', forHope ? face : 0),
        ],
      };
    }),
);

/** A cost that was tapped in a feature's text. */
export const payWrittenCost = defineMove(
  'pay-written-cost',
  (id: SheetId, name: string, { resource, amount }: NonNullable<Piece['cost']>) =>
    action(id, 'feature', (context) => {
      const pc = characters.get(context, id);
      requireAble(pc);
      const pay = resource === 'hope' ? payHope : payStress;
      return { title: `Paid for ${name}`, intents: pay(pc, amount, name) };
    }),
);
