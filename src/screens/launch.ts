import { listingOf } from '@/games/registry';
import { afterPaint } from '@/stores/after-paint';
import { chunk, NOT_LOADED } from '@/stores/chunk';
import { useSettings } from '@/stores/settings';
import { useSheetsStore } from '@/stores/sheets';

export const BASE = import.meta.env.BASE_URL.replace(/\/$/, '');

export const play = chunk(async () => (await import('./play/Play')).Play);

const isAtRoot = () => location.pathname === `${BASE}/`;

/** Someone who has never played here has nothing to wait for. */
export const isNewcomerAtHome = () => isAtRoot() && useSettings.getState().lastGame === '';

/** An installed app always starts at its root, but people want the sheet that they left open. */
function reopenLastScreen(): void {
  const { lastPath, lastGame } = useSettings.getState();
  if (isAtRoot() && lastPath.startsWith('/play/')) history.replaceState(null, '', BASE + lastPath);
  if (!location.pathname.startsWith(`${BASE}/play/`)) return;
  void play.load();
  const listing = listingOf(lastGame);
  if (!listing) return;
  void listing.code.load();
  // Otherwise the sheet is laid out twice, and is seen to change its face.
  document.fonts.load(`1em "${listing.typeface}"`).catch(() => undefined);
}

function openDatabase(): void {
  import('./watching').then(
    ({ watchDatabase }) => watchDatabase(),
    () => useSheetsStore.setState({ failure: NOT_LOADED }),
  );
}

/** Fetches what the first screen needs. A newcomer's needs no database, so Dexie waits until it is painted. */
export function launch(): void {
  if (isNewcomerAtHome()) afterPaint(openDatabase);
  else openDatabase();
  reopenLastScreen();
}
