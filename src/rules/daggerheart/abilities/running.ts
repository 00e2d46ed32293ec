import { afterIntents, tell, type Intent, type SheetState } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import type { DiceSource, Die } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { clamp } from '@/rules/core/numbers';
import type { Named } from '@/rules/core/sheet/schema';
import { hostOf, isFull } from '@/rules/core/sheet/sheet';
import { characters } from '../character/character';
import { isCharacter, isLiving } from '../character/conditions';
import { armorOf, tokenLimit } from '../character/derived';
import { foes, isDefeated } from '../foes/adversary';
import { isGmStep, takeGmStep } from '../foes/gm-steps';
import { tableOf } from '../gm/table';
import { needsDice, whomOf, type Branches, type Step } from './ability';
import type { Scope } from './amount';
import { applyStep, inSequence, withSlotsFitted } from './applying';
import { boundForTarget, takesChance, throwAmount, type Binding } from './binding';
import { canPayAtTable, payAtTable } from './costs';
import { endEverywhere, holderOf, type Holder } from './grants';
import {
  abilitiesUsed,
  everyFeatureOf,
  featureNamed,
  scopeOf,
  type Occasion,
  type Usable,
} from './in-play';
import { tagsWhere, type Tag } from './modifier';
import type { InPlay } from './played';
import { describeSteps } from './wording/steps';

// An ability's steps, on its user's own device. What they do to a target is handed on, for its owner to resolve.

export interface Use {
  user: SheetId;
  feature: Named;
  steps: readonly Step[];
  /** What is true of the roll or the blow that it follows. */
  tags?: readonly Tag[];
  scope?: Scope;
}

export interface Ran {
  intents: Intent[];
  dice: Die[];
  forTarget: Step[];
}

/** Undefined once it has left the sheet. */
const inPlayOn = (holder: Holder, { id }: Named) =>
  everyFeatureOf(holder).find((each) => each.id === id);

/** With no table on this device, neither is known. */
export function tableScope(gameState: SheetState, holder: Holder): Scope {
  const table = tableOf(gameState, holder);
  return table
    ? {
        fear: table.fear.value,
        pcs: characters.inLog(gameState, table.log).length + table.guests.length,
      }
    : {};
}

function scopeWith(gameState: SheetState, holder: Holder, feature: InPlay | undefined): Scope {
  if (!feature) return tableScope(gameState, holder);
  const tokenRoom = (tokenLimit(holder, feature) ?? 0) - feature.tokens.value;
  return { ...tableScope(gameState, holder), ...scopeOf(holder, feature), tokenRoom };
}

export const tagsOfState = (holder: Holder) =>
  tagsWhere({
    'no-hope': isCharacter(holder) && holder.hope.value === 0,
    'no-stress': holder.stress.value === 0,
    'no-armor-left': !isCharacter(holder) || isFull(armorOf(holder)),
  });

function tagsOfTokens(holder: Holder, feature: InPlay | undefined): Tag[] {
  const tokens = feature?.tokens.value ?? 0;
  return tagsWhere({
    'tokens-full': feature && tokens >= (tokenLimit(holder, feature) ?? Infinity),
    'no-tokens': tokens === 0,
    'last-token': tokens === 1,
  });
}

function onOwnFeature(
  gameState: SheetState,
  holder: Holder,
  feature: InPlay,
  step: Step,
  binding: Binding,
): Intent[] {
  const { add, set } = characters.on(holder).item('features', feature);
  const now = feature.tokens.value;
  const tokensTo = (wanted: number) => {
    const by = clamp(wanted, 0, tokenLimit(holder, feature) ?? Infinity) - now;
    return by === 0 ? [] : [add('tokens', by)];
  };
  switch (step.does) {
    case 'tokens':
      return tokensTo(now + throwAmount(binding, step.amount, feature.name).total);
    case 'set-tokens':
      return tokensTo(throwAmount(binding, step.amount, feature.name).total);
    case 'hold': {
      const { faces } = throwAmount(binding, step.amount, feature.name);
      return faces.length + feature.held.length > 0 ? [set('held', faces)] : [];
    }
    case 'vault':
      return [set('place', 'vault', `${feature.name} goes to the vault`)];
    case 'end':
      return feature.from === 'grant' ? endEverywhere(gameState, holder, feature.name) : [];
    default:
      return [];
  }
}

/** Dice are thrown once, for them all. */
function onParty(gameState: SheetState, user: Holder, step: Step, binding: Binding): Intent[] {
  const everyone: Holder[] =
    step.to === 'allies' && !isCharacter(user)
      ? foes.at(gameState, hostOf(user.log)).filter((foe) => !isDefeated(foe))
      : characters.inLog(gameState, hostOf(user.log)).filter(isLiving);
  const bound = boundForTarget(binding, [step]);
  const given = everyone
    .filter(({ id }) => step.to === 'party' || id !== user.id)
    .flatMap((ally) =>
      bound.flatMap((each) => applyStep(gameState, ally, each, user.id, binding) ?? []),
    );
  return tableOf(gameState, user)
    ? given
    : [...given, tell('your allies', describeSteps(bound, 'bare'))];
}

export function runSteps(gameState: SheetState, throwDice: DiceSource, use: Use): Ran {
  const dice: Die[] = [];
  const forTarget: Step[] = [];
  const keeping: DiceSource = (specs) => {
    const thrown = specs.length > 0 ? throwDice(specs) : [];
    dice.push(...thrown);
    return thrown;
  };

  function take(now: SheetState, step: Step): Intent[] {
    const holder = holderOf(now, use.user);
    if (!holder) return [];

    const feature = inPlayOn(holder, use.feature);
    const scope = { ...scopeWith(now, holder, feature), ...use.scope };
    const binding = { user: holder, scope, throwDice: keeping };
    const branch = (passes: boolean, { success, failure }: Branches) =>
      inSequence(now, passes ? success : failure, take);

    const whom = whomOf(step);
    if (whom === 'target') {
      forTarget.push(...boundForTarget(binding, [step]));
      return [];
    }
    if (whom !== 'self') return onParty(now, holder, step, binding);
    if (step.does === 'chance') return branch(takesChance(binding, step), step);
    if (step.does === 'if') {
      const tags = [...(use.tags ?? []), ...tagsOfState(holder), ...tagsOfTokens(holder, feature)];
      return branch(
        step.on.every((tag) => tags.includes(tag)),
        step,
      );
    }
    if (isGmStep(step))
      return isCharacter(holder)
        ? []
        : takeGmStep(now, holder, use.feature, step, throwAmount(binding, step.amount).total);
    const changed = 'of' in step && step.of ? featureNamed(holder, step.of) : feature;
    return (
      applyStep(now, holder, step, use.user, binding) ??
      (changed ? onOwnFeature(now, holder, changed, step, binding) : [])
    );
  }

  const intents = withSlotsFitted(gameState, use.user, inSequence(gameState, use.steps, take));
  return { intents, dice, forTarget };
}

/** The steps of several abilities of one character, one after another. */
export function runAbilities(
  gameState: SheetState,
  throwDice: DiceSource,
  user: SheetId,
  usables: readonly Usable[],
  { tags, scope }: Pick<Use, 'tags' | 'scope'> = {},
): Ran {
  const all: Ran[] = [];
  const intents = inSequence(gameState, usables, (now, { feature, ability, face }) => {
    const use = {
      user,
      feature,
      steps: ability.steps ?? [],
      tags,
      scope: { spent: face, ...scope },
    };
    const ran = runSteps(now, throwDice, use);
    all.push(ran);
    return ran.intents;
  });
  return {
    intents,
    dice: all.flatMap(({ dice }) => dice),
    forTarget: all.flatMap(({ forTarget }) => forTarget),
  };
}

/** For a payout, which is worked out again whenever its roll changes, and so can throw nothing. */
export const NO_DICE: DiceSource = () => refuse('That needs dice, so it cannot happen by itself.');

/** The automatic abilities of a moment, with their uses counted. */
export function runAutomatic(
  gameState: SheetState,
  throwDice: DiceSource,
  holder: Holder,
  occasion: Occasion,
): Ran {
  const usables = abilitiesUsed(holder, { ...occasion, chosen: [] }).filter(
    (usable) =>
      canPayAtTable(gameState, holder, usable) &&
      (throwDice !== NO_DICE || !needsDice(usable.ability.steps ?? [])),
  );
  const costs = payAtTable(gameState, holder, usables);
  const paid = { sheets: afterIntents(gameState.sheets, costs) };
  const ran = runAbilities(paid, throwDice, holder.id, usables, occasion);
  return { ...ran, intents: [...costs, ...ran.intents] };
}

/** For steps whose target was not named, or cannot be reached from here. */
export const toldToGm = (forTarget: readonly Step[], to = 'the GM'): Intent[] =>
  forTarget.length > 0 ? [tell(to, describeSteps(forTarget, 'bare'))] : [];
