import { plural } from '@/rules/core/numbers';
import type { Named } from '@/rules/core/sheet/schema';
import { dotted, listed } from '@/rules/core/words';
import type { Character, Merit } from '../character/character';
import { boxesForUse, workingMerit } from '../character/merits';
import { asPaid, meritsUsed, type Plan } from './plan';
import type { Setup } from './setup';

// What a check costs, in words, before it is paid.

/** WG-13, WG-26. */
export function priceOfUse(
  pc: Character,
  merit: Merit,
  benefits: number,
  fuel: string | null,
): string[] {
  const boxes = boxesForUse(merit, benefits);
  const esoteric = pc.esoterics.find(({ id }) => merit.fuelled && id === fuel);
  return [
    ...(boxes > 0 ? [`${plural(boxes, 'box', 'boxes')} of ${merit.name}`] : []),
    ...(esoteric ? [esoteric.name] : []),
  ];
}

/** `spent` is what its goal consumes. */
export function describeCost(
  pc: Character,
  given: Setup,
  { risked }: Plan,
  spent: readonly Named[],
): string {
  const setup = asPaid(given);
  const merits = meritsUsed(setup).flatMap((id) => {
    const drawn = setup.benefits.filter(({ merit }) => merit === id);
    return priceOfUse(pc, workingMerit(pc, id), drawn.length, setup.fuel);
  });
  const notches = setup.notches.length > 0 ? [`${setup.notches.length} miss-fortune`] : [];
  const paid = [...spent.map(({ name }) => name), ...merits, ...notches];
  return dotted(paid.length > 0 && `spends ${listed(paid)}`, risked && `risks ${risked.name}`);
}
