import { action, tell, type Intent, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import type { Named } from '@/rules/core/sheet/schema';
import { hostSheet } from '@/rules/core/sheet/sheet';
import { quietly } from '@/rules/core/sheet/tracks';
import { requireName } from '@/rules/core/table/roster';
import { characters, type Character } from '../character/character';
import { tables, type Table } from './table';

// WG-28. A scene's aspects are its table's, or the character's own if it has none.

function aspectHolderOf(gameState: SheetState, id: SheetId): Table | Character {
  const host = hostSheet(gameState.sheets, id) ?? refuse('That table is no longer on this device.');
  return tables.find(gameState, host.id) ?? characters.get(gameState, host.id);
}

export const aspectsAt = (gameState: SheetState, id: SheetId) =>
  aspectHolderOf(gameState, id).aspects;

export function putAspect(gameState: SheetState, id: SheetId, aspect: Named): Intent[] {
  const host = aspectHolderOf(gameState, id);
  const wording = `scene aspect “${aspect.name}”`;
  const put = tables.on(host).put('aspects', aspect, wording);
  return 'guests' in host ? [put] : [quietly(put), tell('the GM', wording)];
}

/** One that the GM declares. */
export const noteAspect = defineMove('note-aspect', (id: SheetId, typed: string) =>
  action(id, 'aspect', (context) => {
    const aspect = { id: context.newId(), name: requireName(typed, 'aspect') };
    return {
      title: `Scene aspect: ${aspect.name}`,
      intents: [tables.on(aspectHolderOf(context, id)).put('aspects', aspect)],
    };
  }),
);

export const speakLostWord = defineMove(
  'speak-lost-word',
  (id: SheetId, wordId: string, typed: string) =>
    action(id, 'aspect', (context) => {
      const pc = characters.get(context, id);
      const word = itemIn(pc.lostWords, wordId, 'lost word');
      const aspect = { id: context.newId(), name: requireName(typed, 'aspect') };
      return {
        title: `Spoke ${word.name}`,
        intents: [characters.on(pc).drop(word), ...putAspect(context, id, aspect)],
      };
    }),
);
