import { action, tell, type Intent } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { groupBy } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { sendHelp } from '@/rules/core/link/helping';
import { sum, times } from '@/rules/core/numbers';
import { isFull } from '@/rules/core/sheet/sheet';
import { requireEnough } from '@/rules/core/sheet/tracks';
import { capitalise } from '@/rules/core/words';
import { ATTRIBUTES, type Attribute } from '../terms';
import { characters, rowOf, type Character, type CharacterValues } from './character';
import { wearDown, workingMerit } from './merits';

export const notchesOf = (pc: CharacterValues, attribute: Attribute) => pc[rowOf(attribute)];

export const totalNotches = (pc: CharacterValues) =>
  sum(ATTRIBUTES.map((attribute) => notchesOf(pc, attribute).value));

export const openRows = (pc: CharacterValues) =>
  ATTRIBUTES.filter((attribute) => !isFull(notchesOf(pc, attribute)));

/** WG-8: under the attribute asked for, or else another with room. Past twelve it is lost. */
export function rowForMiss(pc: CharacterValues, wanted: Attribute): Attribute | undefined {
  const open = openRows(pc);
  return open.includes(wanted) ? wanted : open[0];
}

/** Which notches to erase when the player has no preference: from the fullest rows, to make room. */
export function fullestRows(pc: CharacterValues, count: number): Attribute[] {
  const notches = ATTRIBUTES.flatMap((attribute) =>
    times(notchesOf(pc, attribute).value, (height) => ({ attribute, height })),
  );
  return notches
    .toSorted((a, b) => b.height - a.height)
    .slice(0, count)
    .map(({ attribute }) => attribute);
}

/** WG-9. An attribute is listed once for each notch that it gives up. */
export function payNotches(pc: Character, rows: readonly Attribute[], purpose: string): Intent[] {
  return [...groupBy(rows, (row) => row)].map(([attribute, { length }]) => {
    const what = `${capitalise(attribute)} miss-fortune`;
    requireEnough(purpose, length, what, pc.name, notchesOf(pc, attribute).value);
    return characters.on(pc).pay(rowOf(attribute), -length);
  });
}

/** For an ally who rolls on another device. If they sit at this table, the die waits for their next roll. */
export const lendNotch = defineMove(
  'lend-notch',
  (id: SheetId, attribute: Attribute, idOrName: string) =>
    action(id, 'help', (context) => {
      const pc = characters.get(context, id);
      const seated = characters.inLog(context, pc.log).find((each) => each.id === idOrName);
      const ally = seated?.name ?? (idOrName.trim() || 'your ally');
      const given = seated ? sendHelp(context, pc, seated.id, 1) : tell(ally, '+1 die');
      return {
        title: `Helped ${ally}`,
        intents: [...payNotches(pc, [attribute], 'Helping'), given],
      };
    }),
);

export type FlashbackCost = 'free' | { notch: Attribute } | { merit: string };

/** WG-29 */
export const flashBack = defineMove(
  'flash-back',
  (id: SheetId, typed: string, cost: FlashbackCost) =>
    action(id, 'flashback', (context) => {
      const pc = characters.get(context, id);
      const title = typed.trim() ? `Flashback: ${typed.trim()}` : 'Flashback';
      if (cost === 'free') return { title, intents: [] };
      if ('notch' in cost)
        return { title, intents: payNotches(pc, [cost.notch], 'That flashback') };
      return { title, intents: wearDown(pc, workingMerit(pc, cost.merit), 1, 'cost') };
    }),
);
