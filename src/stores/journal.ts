import { liveQuery } from 'dexie';
import type { Written } from '@/storage/append';
import { onReceived } from '@/storage/arrivals';
import type { Committed, Snapshot } from '@/storage/commit';
import { db, isSound } from '@/storage/database';
import { CONNECTION_LOST, explainFailure, isDeadConnection } from '@/storage/failure';
import { allSheetRows, storedDeviceMeta } from '@/storage/queries';
import { reconnecting } from '@/storage/reconnecting';
import { useDevice } from './device';
import { showAlert } from './notices';
import { inQueue } from './queue';
import { applySheets, replaceSheets, useSheetsStore } from './sheets';
import { applyThreads, reloadThreads } from './thread-lists';

// The two ways in which the stores learn of a change: this tab's commits and arrivals hand over what
// they wrote, and anything else shows as a revision that the stores have not seen.

function fail(error: unknown): void {
  // The screen stays up, with whatever is being typed on it.
  if (isDeadConnection(error) && useSheetsStore.getState().isLoaded) showAlert(CONNECTION_LOST);
  else useSheetsStore.setState({ failure: explainFailure(error) });
}

async function reloadSheets(): Promise<void> {
  const { rows, revision } = await reconnecting(allSheetRows);
  const sound = rows.filter(isSound);
  replaceSheets(sound, revision, rows.length - sound.length);
}

const reloadAll = () => Promise.all([reloadSheets(), reloadThreads()]).catch(fail);

export const reload = () => inQueue(reloadAll);

/** Shows it without reading it back, unless the stores have missed something before it. */
async function show({ sheets, threads, from, to }: Written): Promise<void> {
  if (from === useSheetsStore.getState().revision) {
    applySheets(sheets, to);
    applyThreads(threads);
  } else await reloadAll();
}

onReceived((written) => void inQueue(() => show(written)));

/** `announce` runs in the same tick as the showing, so that both are drawn in one render. */
export const applyCommit = (
  commit: (shown: Snapshot) => Promise<Committed>,
  announce?: (committed: Committed) => void,
) =>
  inQueue(async () => {
    const committed = await commit(useSheetsStore.getState());
    announce?.(committed);
    await show(committed);
    return committed;
  });

/** Follows what other tabs and imports write. */
export function watchJournal() {
  // A live query stays silent where there is no IndexedDB at all.
  db.open().catch(fail);
  void reload();
  return liveQuery(storedDeviceMeta).subscribe({
    next(meta) {
      useDevice.setState({ meta });
      void inQueue(
        async () => (meta?.revision ?? 0) > useSheetsStore.getState().revision && reloadAll(),
      );
    },
    error: fail,
  });
}
