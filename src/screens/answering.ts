import { listingOf } from '@/games/registry';
import type { SheetId } from '@/rules/core/ids';
import { useLinks, type Link } from '@/stores/links';

const answering = new Map<SheetId, Promise<(() => void) | undefined>>();

async function start({ table, game }: Link) {
  const [{ answerAt }, code] = await Promise.all([
    import('@/stores/answering'),
    listingOf(game)?.code.load(),
  ]);
  return code && answerAt(table, code.game.rules);
}

/** Loads the rules of each linked table's game, so that this device can answer for it on any screen. */
export const answerLinkedTables = () =>
  useLinks.subscribe(({ links }) => {
    const live = links.filter(({ isOn }) => isOn);
    for (const link of live) if (!answering.has(link.table)) answering.set(link.table, start(link));
    for (const [table, started] of answering) {
      if (live.some((link) => link.table === table)) continue;
      void started.then((stop) => stop?.());
      answering.delete(table);
    }
  });
