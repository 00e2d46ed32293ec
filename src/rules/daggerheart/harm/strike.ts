import * as v from 'valibot';
import type { ActionContext, SheetState } from '@/rules/core/action/action';
import { bestOf, drop } from '@/rules/core/dice/dice';
import { addFormulas, diceFor, formulaOf, formulaSchema } from '@/rules/core/dice/notation';
import { sheetIdSchema } from '@/rules/core/ids';
import { many, maybe } from '@/rules/core/sheet/schema';
import { payFor } from '../abilities/costs';
import { hasModifier, modifiersOf } from '../abilities/in-play';
import { MODIFIER_KINDS, TAGS } from '../abilities/modifier';
import { characters } from '../character/character';
import { formulaFrom } from '../character/derived';
import { DAMAGE_TYPES } from '../character/traits';

// DH-19 and DH-34: the dice of one attack's damage.

/** The damage that a hit would deal. */
export const strikeSchema = v.object({
  name: v.string(),
  formula: formulaSchema,
  type: v.picklist(DAMAGE_TYPES),
  isDirect: v.optional(v.boolean()),
  /** For a character's features: who strikes, with what, and what is true of the attack. */
  by: maybe(
    v.object({ id: sheetIdSchema, using: maybe(v.string()), tags: many(v.picklist(TAGS)) }),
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
  return { pc, occasion: { ...by, chosen: own } };
}

/** The features that could add to it. Pass the keys of the chosen ones to `throwStrike`. */
export function boostsOffered(gameState: SheetState, strike: Strike) {
  const striker = strikerOf(gameState, strike);
  if (!striker) return [];
  const { pc, occasion } = striker;
  return featuresOffered(pc, MODIFIER_KINDS.dealing, occasion).map((feature) => ({
    pc,
    feature,
    key: `${pc.id}/${feature.id}`,
  }));
}

/** `label` names its dice and its bonus, where several strikes land together. */
export function throwStrike(
  context: ActionContext,
  strike: Strike,
  chosen: readonly string[],
  label?: string,
) {
  const { formula, name } = strike;
  const modifiers = [{ label: label ? `${label} bonus` : name, value: formula.flat }];
  const striker = strikerOf(context, strike, chosen);
  if (!striker)
    return { dice: context.throwDice(diceFor(formula, 'damage', label)), modifiers, costs: [] };

  const { pc, occasion } = striker;
  const costs = payFor(pc, featuresChosen(pc, MODIFIER_KINDS.dealing, occasion));
  const dropsLowest = formula.dice.length > 0 && hasModifier(pc, 'drop-lowest', occasion);
  const more = modifiersOf(pc, ['extra-die'], occasion).length + Number(dropsLowest);
  const ownSpecs = diceFor(
    addFormulas(formula, formulaOf(formula.dice[0] ? more : 0, formula.dice[0]?.sides ?? 0)),
    'damage',
    label,
  );
  const added = modifiersOf(pc, ['damage'], occasion).map(({ feature, modifier }) => ({
    label: feature.name,
    formula: formulaFrom(pc, modifier),
  }));

  const dice = context.throwDice([
    ...ownSpecs,
    ...added.flatMap((each) => diceFor(each.formula, 'damage', each.label)),
  ]);
  const lowest = dropsLowest ? bestOf(dice.slice(0, ownSpecs.length), 'lowest') : undefined;
  return {
    dice: dice.map((die) => (die === lowest ? drop(die) : die)),
    modifiers: [
      ...modifiers,
      ...added.map((each) => ({ label: each.label, value: each.formula.flat })),
    ],
    costs,
  };
}
