import type { Game } from '@/games/game';
import { listingOf } from '@/games/registry';
import type { Move } from '@/rules/core/action/move';
import type { SheetId } from '@/rules/core/ids';
import { NOT_LOADED } from '@/stores/chunk';
import { showAlert } from '@/stores/notices';

type Make = (game: Game, newId: () => SheetId) => Move | Promise<Move>;

async function prepare(gameId: string, make: Make) {
  const [loaded, { dispatch, newSheetId }] = await Promise.all([
    listingOf(gameId)?.code.load(),
    import('@/stores/dispatch'),
  ]);
  const action = loaded && (await make(loaded.game, newSheetId));
  return action && { action, play: () => dispatch(loaded.game.rules, action) };
}

/** `dispatch`, for a screen that is outside any game and must first load the right one. Resolves to the action, once it is stored. */
export async function dispatchIn(gameId: string, make: Make): Promise<Move | null> {
  const prepared = await prepare(gameId, make).catch(() => undefined);
  if (!prepared) showAlert(NOT_LOADED);
  return prepared && (await prepared.play()) ? prepared.action : null;
}
