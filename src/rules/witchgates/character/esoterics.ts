import { action, assuming, type SheetEffect } from '@/rules/core/action/action';
import { addNamed } from '@/rules/core/action/by-hand';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { unique } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { requireEnough } from '@/rules/core/sheet/tracks';
import { characters, type Character } from './character';

/** WG-13: both are tracked by name only. */
export const FINDS = ['esoterics', 'lostWords'] as const;
export type Find = (typeof FINDS)[number];

export const FIND_NOUNS: Record<Find, string> = { esoterics: 'esoteric', lostWords: 'lost word' };

export function spendEsoteric(pc: Character, id: string): SheetEffect {
  const esoteric = itemIn(pc.esoterics, id, 'esoteric');
  return characters.on(pc).drop(esoteric, `${esoteric.name} spent`);
}

/** Refuses with the count, which says more than that one of them is missing. */
export function pickEsoterics(pc: Character, ids: string[], count: number, purpose: string) {
  const noun = count === 1 ? 'esoteric' : 'esoterics';
  requireEnough(purpose, count, noun, pc.name, pc.esoterics.length);
  if (unique(ids).length !== count) refuse(`${purpose} needs ${count} ${noun}. Pick which.`);
  return ids.map((id) => itemIn(pc.esoterics, id, 'esoteric'));
}

export const addFind = defineMove('add-find', (id: SheetId, list: Find, name: string) =>
  addNamed(id, name, {
    noun: FIND_NOUNS[list],
    verb: 'Found',
    put: (item, pc) => characters.on(pc).put(list, item),
  }),
);

/** As payment or a gift, between two characters on this device. */
export const handOver = defineMove(
  'hand-over',
  (id: SheetId, list: Find, itemId: string, toId: SheetId) =>
    action(id, 'item', (context) => {
      const [from, to] = [characters.get(context, id), characters.get(context, toId)];
      const item = itemIn(from[list], itemId, FIND_NOUNS[list]);
      return {
        title: `Gave ${item.name} to ${to.name}`,
        intents: [
          ...assuming(characters.on(from).drop(item)),
          characters.on(to).put(list, { ...item, id: context.newId() }),
        ],
      };
    }),
);
