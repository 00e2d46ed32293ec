import * as v from 'valibot';
import { afterIntents, type ActionContext, type SheetState } from '@/rules/core/action/action';
import { diceFor, formulaSchema } from '@/rules/core/dice/notation';
import { sheetIdSchema } from '@/rules/core/ids';
import { many, maybe } from '@/rules/core/sheet/schema';
import { withDamageRolled } from '../abilities/binding';
import { castSchema, payOnSuccess } from '../abilities/casting';
import { payFor } from '../abilities/costs';
import { endAt } from '../abilities/grants';
import { abilitiesOffered, abilitiesUsed, modifiersOf, type Applying } from '../abilities/in-play';
import { MODIFIER_KINDS, modifierSchema, TAGS, type ModifierKind } from '../abilities/modifier';
import { runAbilities, runSteps } from '../abilities/running';
import { momentOf } from '../abilities/short-form';
import { characters } from '../character/character';
import { DAMAGE_TYPES, type DamageType } from '../character/traits';
import { throwDamageDice } from './damage-dice';

// DH-19 and DH-34: the dice of one attack's damage.

const carriedSchema = v.object({
  name: v.string(),
  modifier: modifierSchema,
  scope: v.record(v.string(), v.optional(v.number())),
});
type Carried = Pick<Applying, 'name' | 'modifier' | 'scope'>;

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
  /** For a character's features: who strikes, with what, and what is true of the attack. */
  by: maybe(
    v.object({
      id: sheetIdSchema,
      using: maybe(v.string()),
      usingName: v.optional(v.string()),
      tags: many(v.picklist(TAGS)),
    }),
  ),
});
export type Strike = v.InferOutput<typeof strikeSchema>;

function strikerOf(gameState: SheetState, { by }: Strike, chosen: readonly string[] = []) {
  const pc = characters.find(gameState, by?.id ?? null);
  if (!pc || !by) return null;
  // Two members of a Tag Team may have the same feature.
  const own = chosen
    .filter((key) => key.startsWith(`${pc.id}/`))
    .map((key) => key.slice(pc.id.length + 1));
  return { pc, occasion: { ...by, at: 'damage' as const, chosen: own } };
}

/** The features that could add to it. Pass the keys of the chosen ones to `throwStrike`. */
export function boostsOffered(gameState: SheetState, strike: Strike) {
  const striker = strikerOf(gameState, strike);
  if (!striker) return [];
  const { pc, occasion } = striker;
  return abilitiesOffered(pc, occasion).map((usable) => ({
    ...usable,
    key: `${pc.id}/${usable.key}`,
  }));
}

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
      isDoubled: false,
    };
  }

  const { pc, occasion } = striker;
  const all = [...carried, ...modifiersOf(pc, MODIFIER_KINDS.dealing, occasion)];
  const has = (kind: ModifierKind) => all.some(({ modifier }) => modifier.does === kind);
  const { dice, terms } = throwDamageDice(context.throwDice, pc, formula, all, label);
  const used = abilitiesUsed(pc, occasion);
  const costs = [...payFor(pc, used), ...(strike.cast ? payOnSuccess(pc, strike.cast) : [])];
  const paid = { sheets: afterIntents(context.sheets, costs) };
  const own =
    strike.cast &&
    runSteps(paid, context.throwDice, {
      user: pc.id,
      feature: strike.cast.feature,
      steps: withDamageRolled(strike.cast.steps),
      tags: occasion.tags,
      scope: { spent: strike.cast.spent },
    });
  const added = runAbilities(paid, context.throwDice, pc.id, used, occasion);
  const type: DamageType = has('as-magic')
    ? 'magic'
    : has('as-physical')
      ? 'physical'
      : strike.type;
  return {
    dice,
    modifiers: [flat, ...terms],
    costs: [...costs, ...endAt(pc, ['damage-dealt']), ...(own?.intents ?? []), ...added.intents],
    forTarget: [...(own?.forTarget ?? []), ...added.forTarget],
    type,
    isDoubled: has('double'),
  };
}
