import type { Intent, SheetState } from '@/rules/core/action/action';
import type { SheetId } from '@/rules/core/ids';
import { definePlainScenes } from '@/rules/core/table/plain-scenes';
import { spotlightAt } from './spotlight';
import { foes, tables } from './table';

/** WG-20, WG-28: aspects and action counts are a scene's own. */
function clearScene(gameState: SheetState, id: SheetId): Intent[] {
  const table = tables.get(gameState, id);
  return [
    ...table.aspects.map((aspect) => tables.on(table).drop(aspect, `“${aspect.name}” is gone`)),
    ...spotlightAt(gameState, table).map(({ count, actions }) => count(-actions)),
  ];
}

export const scenes = definePlainScenes(foes, { clearScene });
