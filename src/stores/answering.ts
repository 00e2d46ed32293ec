import { create } from 'zustand';
import type { Move } from '@/rules/core/action/move';
import { moveOwed } from '@/rules/core/attempt/awaiting';
import { sceneAt } from '@/rules/core/attempt/scene';
import type { GameRules } from '@/rules/core/game';
import type { SheetId, ThreadId } from '@/rules/core/ids';
import { byOrder, type Thread } from '@/rules/core/journal/thread';
import { commit } from '@/storage/commit';
import { awaitedThreads } from '@/storage/queries';
import { digitalDice } from './dice';
import { newId } from './dispatch';
import { applyCommit } from './journal';
import { isPlayedOn, useLink, useLinks, type Link } from './links';
import { useSettings } from './settings';
import { useSheetsStore } from './sheets';

// A linked device answers for the creatures that it owns as attempts arrive, whatever screen is open.

/** The threads that it tried and could not settle, as they then stood. */
const useStuck = create<Partial<Record<ThreadId, string>>>(() => ({}));

const throwsDice = () => useSettings.getState().dice === 'digital';

const play = (game: GameRules, move: Move) =>
  applyCommit((shown) => commit(game, [move], { throwDice: digitalDice, newId }, undefined, shown));

/** Resolves to false if nothing was owed. */
async function payOne(game: GameRules, link: Link): Promise<boolean> {
  const threads = await awaitedThreads(sceneAt(useSheetsStore.getState(), link.table));
  const { sheets } = useSheetsStore.getState();
  const owner = {
    owns: (id: SheetId) => isPlayedOn(link, sheets.get(id)),
    throwsDice: throwsDice(),
  };
  for (const thread of threads.sort(byOrder)) {
    const move =
      useStuck.getState()[thread.id] !== thread.order &&
      moveOwed({ sheets }, game.answers, thread, owner);
    if (!move) continue;
    // A failure leaves it as a prompt, whose button then says what is in the way.
    const committed = await play(game, move).catch(() => null);
    if (!committed?.last) useStuck.setState({ [thread.id]: thread.order });
    return true;
  }
  return false;
}

async function serve(game: GameRules, table: SheetId): Promise<void> {
  const { links, statuses } = useLinks.getState();
  const link = links.find((each) => each.table === table && each.isOn);
  // Halfway through catching up, an answer that was given by hand may not have arrived yet.
  if (!link || statuses[table]?.catchingUp || !useSheetsStore.getState().sheets.has(table)) return;
  while (await payOne(game, link));
  const publishing = link.role === 'gm' && game.foes.publishing(useSheetsStore.getState(), table);
  if (publishing) await play(game, publishing);
}

/** Returns the means to stop. */
export function answerAt(table: SheetId, game: GameRules): () => void {
  let serving = Promise.resolve();
  let isQueued = false;
  function wake(): void {
    if (isQueued) return;
    isQueued = true;
    serving = serving
      .then(() => {
        isQueued = false;
        return serve(game, table);
      })
      // A storage failure is reported by the user's own next move, and this is tried again then.
      .catch(() => undefined);
  }
  const stops = [
    useSheetsStore.subscribe(wake),
    useLinks.subscribe(
      (now, before) =>
        now.statuses[table]?.catchingUp !== before.statuses[table]?.catchingUp && wake(),
    ),
  ];
  wake();
  return () => stops.forEach((stop) => stop());
}

/** Whether this device will not answer by itself. */
export function useIsLeftToUser(thread: Thread, needsDice: boolean): boolean {
  const isStuck = useStuck((stuck) => stuck[thread.id] === thread.order);
  const isRealDice = useSettings(({ dice }) => dice === 'real');
  return !useLink(thread.host) || isStuck || (needsDice && isRealDice);
}
