import * as v from 'valibot';
import type { SheetScene, World } from '@/rules/core/action/action';
import { bestOf, drop } from '@/rules/core/dice/dice';
import { addFormulas, diceFor, formulaOf, formulaSchema } from '@/rules/core/dice/notation';
import { many, maybe } from '@/rules/core/sheet/schema';
import { payFor } from '../abilities/costs';
import { featuresChosen, featuresOffered, grantsOf, hasPerk } from '../abilities/in-play';
import { PERK_KINDS, TAGS } from '../abilities/modifier';
import { characters } from '../character/character';
import { formulaFrom } from '../character/derived';
import { DAMAGE_TYPES } from '../character/traits';

// DH-19 and DH-34: the dice of one attack's damage.

/** The damage that a hit would deal. */
export const strikeSchema = v.object({
  name: v.string(),
  formula: formulaSchema,
  type: v.picklist(DAMAGE_TYPES),
  /** For a character's features: who strikes, with what, and what is true of the attack. */
  by: maybe(v.object({ id: v.string(), using: maybe(v.string()), tags: many(v.picklist(TAGS)) })),
});
export type Strike = v.InferOutput<typeof strikeSchema>;

function strikerOf(scene: SheetScene, { by }: Strike, chosen: readonly string[] = []) {
  const pc = characters.find(scene, by?.id ?? null);
  if (!pc || !by) return null;
  // Two members of a Tag Team may have the same feature.
  const own = chosen
    .filter((key) => key.startsWith(`${pc.id}/`))
    .map((key) => key.slice(pc.id.length + 1));
  return { pc, occasion: { ...by, chosen: own } };
}

/** The features that could add to it. Pass the keys of the chosen ones to `throwStrike`. */
export function boostsOffered(scene: SheetScene, strike: Strike) {
  const striker = strikerOf(scene, strike);
  if (!striker) return [];
  const { pc, occasion } = striker;
  return featuresOffered(pc, PERK_KINDS.dealing, occasion).map((feature) => ({
    pc,
    feature,
    key: `${pc.id}/${feature.id}`,
  }));
}

/** `label` names its dice and its bonus, where several strikes land together. */
export function throwStrike(
  world: World,
  strike: Strike,
  chosen: readonly string[],
  label?: string,
) {
  const { formula, name } = strike;
  const modifiers = [{ label: label ? `${label} bonus` : name, value: formula.flat }];
  const striker = strikerOf(world, strike, chosen);
  if (!striker)
    return { dice: world.throwDice(diceFor(formula, 'damage', label)), modifiers, costs: [] };

  const { pc, occasion } = striker;
  const costs = payFor(pc, featuresChosen(pc, PERK_KINDS.dealing, occasion));
  const dropsLowest = formula.dice.length > 0 && hasPerk(pc, 'drop-lowest', occasion);
  const more = grantsOf(pc, ['extra-die'], occasion).length + Number(dropsLowest);
  const ownSpecs = diceFor(
    addFormulas(formula, formulaOf(formula.dice[0] ? more : 0, formula.dice[0]?.sides ?? 0)),
    'damage',
    label,
  );
  const added = grantsOf(pc, ['damage'], occasion).map(({ feature, perk }) => ({
    label: feature.name,
    formula: formulaFrom(pc, perk),
  }));

  const dice = world.throwDice([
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
