import type { Game } from '@/games/game';
import { listingOf, loadGame } from '@/games/registry';
import type { Action } from '@/rules/core/action';
import { dispatch } from '@/stores/dispatch';
import { showAlert } from '@/stores/notices';

/** `dispatch`, for a screen that is outside any game and must first load the right one. */
export async function dispatchIn(gameId: string, make: (game: Game) => Action): Promise<boolean> {
  const listing = listingOf(gameId);
  const game = listing && (await loadGame(listing).catch(() => undefined));
  if (game) return dispatch(game.rules, make(game));
  showAlert('That game could not be loaded. Connect to the internet once, and reload.');
  return false;
}
