import * as v from 'valibot';
import { afterIntents, type ActionContext, type SheetState } from '@/rules/core/action/action';
import { memberOf } from '@/rules/core/collections';
import { diceFor, formulaSchema, type Formula } from '@/rules/core/dice/notation';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import { many, maybe } from '@/rules/core/sheet/schema';
import { withDamageRolled } from '../abilities/binding';
import { castSchema, payOnSuccess } from '../abilities/casting';
import { payAtTable } from '../abilities/costs';
import { endAt, holderOf, type Holder } from '../abilities/grants';
import { abilitiesOffered, abilitiesUsed, modifiersOf, type Applying } from '../abilities/in-play';
import { MODIFIER_KINDS, modifierSchema, TAGS, type ModifierKind } from '../abilities/modifier';
import { runAbilities, runSteps, tableScope } from '../abilities/running';
import { momentOf } from '../abilities/short-form';
import { isCharacter } from '../character/conditions';
import { formulaFrom } from '../character/derived';
import { DAMAGE_TYPES, type DamageType } from '../character/traits';
import { boosted } from '../foes/adversary';
import { throwDamageDice } from './damage-dice';

// DH-19 and DH-34: the dice of one attack's damage.

const carriedSchema = v.object({
  name: v.string(),
  modifier: modifierSchema,
  scope: v.record(v.string(), v.optional(v.number())),
});
type Carried = Pick<Applying, 'name' | 'modifier' | 'scope'>;

/** Modifiers that act on the total, or on how it lands. */
const QUIRKS = ['double', 'half-damage', 'pierce', 'nonlethal', 'direct', 'as-severe'] as const;

export const isDealing = ({ modifier }: Carried) => momentOf(modifier) === 'dealing';

export const carrying = (all: readonly Carried[]) =>
  all
    .filter(isDealing)
    .map(({ name, modifier, scope }) => ({ name, modifier, scope: { ...scope } }));

/** The damage that a hit would deal. */
export const strikeSchema = v.object({
  name: v.string(),
  formula: formulaSchema,
  type: v.picklist(DAMAGE_TYPES),
  isDirect: v.optional(v.boolean()),
  /** From what was chosen for the attack, or ended with it. */
  carried: v.optional(v.array(carriedSchema)),
  /** The ability that it is the main damage of. */
  cast: v.optional(castSchema),
  /** For the striker's features: who strikes, with what, and what is true of the attack. */
  by: maybe(
    v.object({
      id: sheetIdSchema,
      using: maybe(v.string()),
      usingName: v.optional(v.string()),
      tags: many(v.picklist(TAGS)),
      fearDie: v.optional(v.number()),
      against: v.optional(v.array(v.string())),
    }),
  ),
});
export type Strike = v.InferOutput<typeof strikeSchema>;

function strikerOf(gameState: SheetState, { by }: Strike, chosen: readonly string[] = []) {
  const holder = by && holderOf(gameState, by.id);
  if (!holder || !by) return null;
  // Two members of a Tag Team may have the same feature.
  const own = chosen
    .filter((key) => key.startsWith(`${holder.id}/`))
    .map((key) => key.slice(holder.id.length + 1));
  return {
    holder,
    occasion: {
      ...by,
      at: 'damage' as const,
      chosen: own,
      scope: { ...tableScope(gameState, holder), fearDie: by.fearDie },
    },
  };
}

/** The features that could add to it. Pass the keys of the chosen ones to `throwStrike`. */
export function boostsOffered(gameState: SheetState, strike: Strike) {
  const striker = strikerOf(gameState, strike);
  if (!striker) return [];
  const { holder, occasion } = striker;
  return abilitiesOffered(holder, occasion).map((usable) => ({
    ...usable,
    key: `${holder.id}/${usable.key}`,
    owner: holder.name,
  }));
}

const TYPES_GIVEN: Partial<Record<ModifierKind, DamageType>> = {
  'as-magic': 'magic',
  'as-physical': 'physical',
};

const boostedFor = (holder: Holder, formula: Formula) =>
  isCharacter(holder) ? formula : boosted(holder, formula);

/** `label` names its dice and its bonus, where several strikes land together. */
export function throwStrike(
  context: ActionContext,
  strike: Strike,
  chosen: readonly string[],
  label?: string,
) {
  const { formula, name, carried = [] } = strike;
  const flat = { label: label ? `${label} bonus` : name, value: formula.flat };
  const striker = strikerOf(context, strike, chosen);
  if (!striker) {
    const dice = context.throwDice(diceFor(formula, 'damage', label));
    return {
      dice,
      modifiers: [flat],
      costs: [],
      forTarget: [],
      type: strike.type,
      quirks: [],
    };
  }

  const { holder, occasion } = striker;
  // Only now is it known how the attack went.
  const fitting = carried
    .filter(({ modifier }) =>
      modifier.on.every((tag) => tag === 'own' || occasion.tags.includes(tag)),
    )
    .map((each) => ({ ...each, scope: { ...occasion.scope, ...each.scope } }));
  const all = [...fitting, ...modifiersOf(holder, MODIFIER_KINDS.dealing, occasion)];

  const instead = all.findLast(({ modifier }) => modifier.does === 'instead');
  const rolled = instead
    ? boostedFor(holder, formulaFrom(holder, instead.modifier, instead.scope))
    : formula;
  const { dice, terms } = throwDamageDice(context.throwDice, holder, rolled, all, label);
  const used = abilitiesUsed(holder, occasion);
  const costs = [
    ...payAtTable(context, holder, used),
    ...(strike.cast ? payOnSuccess(context, holder, strike.cast) : []),
  ];
  const paid = { sheets: afterIntents(context.sheets, costs) };
  const own =
    strike.cast &&
    runSteps(paid, context.throwDice, {
      user: holder.id,
      feature: strike.cast.feature,
      steps: withDamageRolled(strike.cast.steps),
      tags: occasion.tags,
      scope: { spent: strike.cast.spent },
    });
  const added = runAbilities(paid, context.throwDice, holder.id, used, occasion);
  // What is chosen comes after the passives, and so wins.
  const type =
    all.map(({ modifier }) => TYPES_GIVEN[modifier.does]).findLast(Boolean) ?? strike.type;
  return {
    dice,
    modifiers: [instead ? { label: instead.name, value: rolled.flat } : flat, ...terms],
    costs: [
      ...costs,
      ...endAt(holder, ['damage-dealt']),
      ...(own?.intents ?? []),
      ...added.intents,
    ],
    forTarget: [...(own?.forTarget ?? []), ...added.forTarget],
    type,
    quirks: all.map(({ modifier }) => modifier).filter(({ does }) => memberOf(QUIRKS, does)),
  };
}
