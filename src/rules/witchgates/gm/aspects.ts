import {
  action,
  tell,
  type Action,
  type Intent,
  type SheetScene,
} from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import type { Named } from '@/rules/core/sheet/schema';
import { hostSheet, type SheetId } from '@/rules/core/sheet/sheet';
import { quietly } from '@/rules/core/sheet/tracks';
import { requireName } from '@/rules/core/table/roster';
import { characters, type Character } from '../character/character';
import { tables, type Table } from './table';

// WG-28. A scene's aspects are its table's, or the character's own if it has none.

function sceneOf(scene: SheetScene, id: SheetId): Table | Character {
  const host = hostSheet(scene.sheets, id) ?? refuse('That table is no longer on this device.');
  return tables.find(scene, host.id) ?? characters.get(scene, host.id);
}

export const aspectsAt = (scene: SheetScene, id: SheetId) => sceneOf(scene, id).aspects;

export function putAspect(scene: SheetScene, id: SheetId, aspect: Named): Intent[] {
  const host = sceneOf(scene, id);
  const wording = `scene aspect “${aspect.name}”`;
  const put = tables.on(host).put('aspects', aspect, wording);
  return 'guests' in host ? [put] : [quietly(put), tell('the GM', wording)];
}

/** One that the GM declares. */
export function noteAspect(id: SheetId, typed: string): Action {
  return action(id, 'aspect', (world) => {
    const aspect = { id: world.newId(), name: requireName(typed, 'aspect') };
    return {
      title: `Scene aspect: ${aspect.name}`,
      intents: [tables.on(sceneOf(world, id)).put('aspects', aspect)],
    };
  });
}

export function speakLostWord(id: SheetId, wordId: string, typed: string): Action {
  return action(id, 'aspect', (world) => {
    const pc = characters.get(world, id);
    const word = itemIn(pc.lostWords, wordId, 'lost word');
    const aspect = { id: world.newId(), name: requireName(typed, 'aspect') };
    return {
      title: `Spoke ${word.name}`,
      intents: [characters.on(pc).drop(word), ...putAspect(world, id, aspect)],
    };
  });
}
