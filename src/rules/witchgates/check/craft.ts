import { type Intent, type SheetState } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { plural, sum } from '@/rules/core/numbers';
import { type Named } from '@/rules/core/sheet/schema';
import { boxes } from '@/rules/core/sheet/sheet';
import { ruled, rulingsAt } from '@/rules/core/table/rulings';
import { listed } from '@/rules/core/words';
import { BENEFIT_FACTS, type Design } from '../character/benefits';
import { characters, meritList, type Character, type Merit } from '../character/character';
import { pickEsoterics } from '../character/esoterics';
import { tellOfMerit } from '../character/giving';
import { BASE_BOXES } from '../character/merits';
import { BASE_TRACK } from '../rulings';
import type { GoalOf, Outcome, Prepared } from './goal';

/** WG-26 */
export const CRAFT_ESOTERICS = 2;

type Craft = GoalOf<'craft'>;

/** WG-27 */
export function trackOfDesign({ benefits }: Design, rulings: Record<string, string>) {
  const base = Number(ruled(BASE_TRACK, rulings));
  return { base, boxes: base - sum(benefits.map((benefit) => BENEFIT_FACTS[benefit].cost)) };
}

/** WG-15, WG-27: the boxes that a new merit of this kind has, with these benefits. */
export const usualBoxes = (merit: Merit, rulings: Record<string, string>) =>
  merit.kind === 'temporary'
    ? Math.max(1, trackOfDesign(merit, rulings).boxes)
    : BASE_BOXES[merit.kind];

/** Unnamed, it is called after what went into it. */
const nameOfCraft = ({ design }: Craft, ingredients: readonly Named[]) =>
  design.name.trim() || `${listed(ingredients.map(({ name }) => name))} charm`;

export function prepareCraft(gameState: SheetState, pc: Character, craft: Craft): Prepared {
  const { base, boxes } = trackOfDesign(craft.design, rulingsAt(gameState, pc.id));
  if (boxes < 1) {
    refuse(`Those benefits cost ${base - boxes} of ${base} boxes. At least 1 box must remain.`);
  }
  const spent = pickEsoterics(pc, craft.esoterics, CRAFT_ESOTERICS, 'Crafting');
  if (craft.recipient !== null) characters.get(gameState, craft.recipient);
  return { title: `Craft ${nameOfCraft(craft, spent)}`, spent };
}

/** WG-26: a glance makes it with a drawback or a box fewer, and a miss salvages one esoteric. */
export function crafted(
  gameState: SheetState,
  pc: Character,
  craft: Craft,
  outcome: Outcome,
): Intent[] {
  const { result, choice, spent, itemId, rulings } = outcome;
  if (result === 'miss') {
    return spent
      .filter(({ id }) => choice?.type === 'salvage' && choice.id === id)
      .map((saved) => characters.on(pc).put('esoterics', saved, `${saved.name} salvaged`));
  }
  const flaw = result === 'glance' ? choice : null;
  const full = trackOfDesign(craft.design, rulings).boxes;
  const count = Math.max(1, flaw?.type === 'fewer-uses' ? full - 1 : full);
  const merit = meritList.make({
    ...craft.design,
    id: itemId,
    name: nameOfCraft(craft, spent),
    kind: 'temporary',
    drawback: flaw?.type === 'drawback' ? flaw.text : '',
    marks: boxes(count),
  });
  const made = `${merit.name}, ${plural(count, 'box', 'boxes')}`;
  if (craft.absentRecipient !== null) return [tellOfMerit(craft.absentRecipient, merit)];
  const owner = characters.find(gameState, craft.recipient) ?? pc;
  return [characters.on(owner).put('merits', merit, `gained ${made}`)];
}
