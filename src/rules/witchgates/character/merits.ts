import { action, type SheetEffect, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { plural } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { isFull, roomOn } from '@/rules/core/sheet/sheet';
import { quietly, worded } from '@/rules/core/sheet/tracks';
import { opponents, type Opponent } from '../gm/table';
import { characters, usedBoxes, type Character, type Merit } from './character';
import { spendEsoteric } from './esoterics';

/** WG-15. A temporary merit's is a ruling: see craft.ts. */
export const BASE_BOXES = { gear: 5, innate: 5, companion: 4 } as const;

type Holder = Character | Opponent;

export const holderOf = (gameState: SheetState, id: SheetId): Holder =>
  opponents.find(gameState, id) ?? characters.get(gameState, id);

// Both kinds of sheet keep their merits alike, so one set of effects serves.
const effectsOn = (holder: Holder, merit: Merit) => characters.on(holder).item('merits', merit);

/** WG-15, WG-16: a full track disables a merit, and a companion withdraws. */
export const isWorking = (merit: Merit) => !isFull(usedBoxes(merit));

export const outWord = ({ kind }: Merit) => (kind === 'companion' ? 'withdrawn' : 'disabled');

/** WG-19 */
export const isOut = ({ merits }: Pick<Holder, 'merits'>) =>
  merits.length > 0 && !merits.some(isWorking);

export function requireInScene(holder: Holder): void {
  if (isOut(holder)) refuse(`${holder.name} is out of the scene, until a merit is restored.`);
}

export function workingMerit(holder: Holder, id: string): Merit {
  const merit = itemIn(holder.merits, id, 'merit');
  return isWorking(merit) ? merit : refuse(`${merit.name} is ${outWord(merit)} until restored.`);
}

/** WG-17, WG-26: what does not fit vanishes, and a full temporary merit is gone. */
export function wearDown(
  holder: Holder,
  merit: Merit,
  count: number,
  how: 'cost' | 'mark' | 'burn',
): SheetEffect[] {
  const room = roomOn(usedBoxes(merit));
  if (how === 'cost' && count > room) {
    refuse(`That takes ${count} boxes of ${merit.name}, which has ${room} left.`);
  }
  const taken = Math.min(count, room);
  if (taken === 0) return [];
  const effects = effectsOn(holder, merit);
  const change = how === 'burn' ? effects.add('burns', taken) : effects.pay('marks', taken);
  const did = `${merit.name}: ${plural(taken, 'box', 'boxes')} ${how === 'burn' ? 'burned' : 'marked'}`;
  if (taken < room) return [worded(change, `${did}, ${room - taken} left`)];
  return merit.kind === 'temporary'
    ? [quietly(change), characters.on(holder).drop(merit, `${merit.name} is used up`)]
    : [worded(change, `${did}, now ${outWord(merit)}`)];
}

export function clearMarks(holder: Holder, merit: Merit, count: number): SheetEffect {
  const cleared = Math.min(count, merit.marks.value);
  const wording = `${merit.name}: ${plural(cleared, 'box', 'boxes')} cleared`;
  return worded(effectsOn(holder, merit).add('marks', -count), wording);
}

/** By hand, a box at a time. */
export const markMerit = defineMove('mark-merit', (id: SheetId, meritId: string, by: number) =>
  action(id, 'merit', (context) => {
    const holder = holderOf(context, id);
    const merit = itemIn(holder.merits, meritId, 'merit');
    if (by > 0) {
      const intents = wearDown(holder, workingMerit(holder, meritId), by, 'mark');
      return { title: `${merit.kind === 'temporary' ? 'Used' : 'Marked'} ${merit.name}`, intents };
    }
    if (merit.marks.value === 0) {
      const burned = merit.burns.value > 0 ? ' Only the GM clears a burn.' : '';
      refuse(`${merit.name} has no mark to clear.${burned}`);
    }
    return { title: `Cleared ${merit.name}`, intents: [clearMarks(holder, merit, -by)] };
  }),
);

/** WG-19 */
export const clearBurn = defineMove('clear-burn', (id: SheetId, meritId: string) =>
  action(id, 'merit', (context) => {
    const holder = holderOf(context, id);
    const merit = itemIn(holder.merits, meritId, 'merit');
    if (merit.burns.value === 0) refuse(`${merit.name} has no burn.`);
    return {
      title: `The GM cleared a burn on ${merit.name}`,
      intents: [effectsOn(holder, merit).add('burns', -1)],
    };
  }),
);

/** WG-26: a temporary merit loses a box for each benefit drawn, and at least one. */
export const boxesForUse = ({ kind }: Merit, benefits: number) =>
  kind === 'temporary' ? Math.max(1, benefits) : 0;

/** WG-13, WG-26 */
export function costOfUse(pc: Character, merit: Merit, benefits: number, fuel: string | null) {
  const worn = wearDown(pc, merit, boxesForUse(merit, benefits), 'cost');
  if (!merit.fuelled) return worn;
  if (fuel === null) refuse(`${merit.name} runs on esoterics, and needs one to spend.`);
  return [...worn, spendEsoteric(pc, fuel)];
}

/** For a use that needs no check. */
export const drawOnMerit = defineMove(
  'draw-on-merit',
  (id: SheetId, meritId: string, fuel: string | null) =>
    action(id, 'merit', (context) => {
      const pc = characters.get(context, id);
      const merit = workingMerit(pc, meritId);
      return { title: `Used ${merit.name}`, intents: costOfUse(pc, merit, 1, fuel) };
    }),
);
