import type { Game } from '@/games/game';
import { listingOf } from '@/games/registry';
import type { Action } from '@/rules/core/action';
import { NOT_LOADED } from '@/stores/chunk';
import { dispatch } from '@/stores/dispatch';
import { showAlert } from '@/stores/notices';

/** `dispatch`, for a screen that is outside any game and must first load the right one. */
export async function dispatchIn(gameId: string, make: (game: Game) => Action): Promise<boolean> {
  const loaded = await listingOf(gameId)
    ?.code.load()
    .catch(() => undefined);
  if (loaded) return dispatch(loaded.game.rules, make(loaded.game));
  showAlert(NOT_LOADED);
  return false;
}
