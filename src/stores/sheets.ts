import { liveQuery } from 'dexie';
import { create } from 'zustand';
import type { LogId } from '@/rules/core/ids';
import { sheetsIn, type Sheet, type Sheets } from '@/rules/core/sheet/sheet';
import { onRefolded } from '@/storage/announcements';
import { db, isSound, type SheetRow } from '@/storage/database';
import { explainFailure } from '@/storage/failure';
import { allSheetRows } from '@/storage/queries';

interface SheetsState {
  sheets: Sheets;
  isLoaded: boolean;
  /** Why the database could not be read. */
  failure: string | null;
  /** How many stored sheets have lost their shape. */
  damaged: number;
}

/** Every character, table and foe on this device. Only the database writes to it. */
export const useSheetsStore = create<SheetsState>(() => ({
  sheets: new Map(),
  isLoaded: false,
  damaged: 0,
  failure: null,
}));

let latest: SheetRow[] = [];
let byRevision = new Map<string, Sheet>();

/** An unchanged sheet keeps its identity, so it is not parsed again. */
function receive(stored: SheetRow[]): void {
  latest = stored;
  const rows = stored.filter(isSound);
  const damaged = stored.length - rows.length;
  const before = useSheetsStore.getState();
  const isSame =
    rows.length === byRevision.size && rows.every((row) => byRevision.has(row.revision));
  if (before.isLoaded && before.failure === null && before.damaged === damaged && isSame) return;
  byRevision = new Map(
    rows.map(({ revision, sheet }) => [revision, byRevision.get(revision) ?? sheet]),
  );
  const sheets = new Map([...byRevision.values()].map((sheet) => [sheet.id, sheet]));
  useSheetsStore.setState({ sheets, damaged, isLoaded: true, failure: null });
}

const fail = (error: unknown) => useSheetsStore.setState({ failure: explainFailure(error) });

/** Follows the database, other tabs' changes included. */
export function watchSheets() {
  // A live query stays silent where there is no IndexedDB at all.
  db.open().catch(fail);
  onRefolded((changed) => {
    latest = [
      ...latest.filter((row) => !changed.some(({ id }) => id === row.id)),
      ...changed.flatMap(({ row }) => row ?? []),
    ];
  });
  return liveQuery(allSheetRows).subscribe({ next: receive, error: fail });
}

/** Shows what this tab has just stored, without waiting for it to be read back. */
export const showStored = () => useSheetsStore.getState().isLoaded && receive(latest);

/** For after work that clears the caches. */
export const refreshSheets = () => allSheetRows().then(receive, fail);

/** The sheets, in the shape that the rules read. */
export const useGameState = () => ({ sheets: useSheetsStore((state) => state.sheets) });

/** The characters at a table, or a lone character. */
export const useParty = (log: LogId) => sheetsIn(useGameState().sheets, log, 'character');
