import type { Game } from '@/games/game';
import { listingOf } from '@/games/registry';
import type { Action } from '@/rules/core/action';
import { NOT_LOADED } from '@/stores/chunk';
import { dispatch } from '@/stores/dispatch';
import { showAlert } from '@/stores/notices';

/** `dispatch`, for a screen that is outside any game and must first load the right one. */
export async function dispatchIn(
  gameId: string,
  make: (game: Game) => Action | Promise<Action>,
): Promise<boolean> {
  const prepared = await listingOf(gameId)
    ?.code.load()
    .then(async ({ game }) => ({ rules: game.rules, action: await make(game) }))
    .catch(() => undefined);
  if (prepared) return dispatch(prepared.rules, prepared.action);
  showAlert(NOT_LOADED);
  return false;
}
