import { cached, groupBy } from '@/rules/core/collections';
import type { EntryId, SheetId } from '@/rules/core/ids';
import { orderOf, sheetsTouchedBy, type Entry } from '@/rules/core/journal/entry';
import { isEntry } from '@/rules/core/journal/entry-schema';
import { applyEntry } from '@/rules/core/journal/fold';
import type { Sheet, Sheets } from '@/rules/core/sheet/sheet';
import { isOvertaken } from '@/rules/core/undo/clash';
import { CHECKPOINT_INTERVAL } from './checkpoint-interval';
import {
  db,
  END_OF_TIME,
  isSound,
  timelineKey,
  type Folded,
  type JournalRow,
  type SheetRow,
} from './database';
import { newId } from './ids';

interface Tail {
  base: Folded;
  sinceCheckpoint: number;
  rows: JournalRow[];
  /** The unpaid costs from before `base`. */
  clashes: SheetRow['clashes'];
}

type RowReader = (id: SheetId, after: string) => Promise<JournalRow[]>;

const timeline = (id: SheetId, after: string) =>
  db.journal.where('touches').between(timelineKey(id, after), timelineKey(id, END_OF_TIME), false);

const readRows: RowReader = (id, after) => timeline(id, after).toArray();

/** Up to this many sheets, reading their entries again is quicker than a second trip for them. */
const FEW_SHEETS = 8;

/** One entry can bring in 200 foes. It is read once for them all, and not once for each. */
function readerFor(sheets: number): RowReader {
  if (sheets <= FEW_SHEETS) return readRows;
  const known = new Map<string, Promise<JournalRow | undefined>>();
  return async (id, after) => {
    const keys = await timeline(id, after).primaryKeys();
    const unread = keys.filter((key) => !known.has(key));
    const reading = db.journal.bulkGet(unread);
    unread.forEach((key, at) =>
      known.set(
        key,
        reading.then((rows) => rows[at]),
      ),
    );
    const rows = await Promise.all(keys.flatMap((key) => known.get(key) ?? []));
    return rows.filter((row) => row !== undefined);
  };
}

const isWhole = cached(({ entry }: JournalRow) => isEntry(entry));

interface Sources {
  read?: RowReader;
  /** The sheet's cache row, if the caller has it. */
  held?: SheetRow;
  /** Its rows that were just written, in order. If all follow its cache row, no others can. */
  written?: JournalRow[];
}

/** The latest known state of a sheet from before `from`, and every entry since that state. */
async function tailFrom(
  id: SheetId,
  from: string,
  trusted: ReadonlySet<EntryId>,
  { read = readRows, held, written }: Sources = {},
): Promise<Tail> {
  const stored = held ?? (await db.sheets.get(id));
  const isCurrent = stored !== undefined && isSound(stored) && stored.order < from;
  const checkpoint = () => db.checkpoints.where('[id+order]').between([id, ''], [id, from]).last();
  const base = isCurrent ? stored : ((await checkpoint()) ?? { id, order: '', sheet: undefined });
  const rows = (isCurrent && written) || (await read(id, base.order));
  // A damaged entry is passed over here, and set aside by a repair.
  return {
    base,
    clashes: (stored?.clashes ?? []).filter(({ order }) => order <= base.order),
    rows: rows.filter((row) => trusted.has(row.entry.id) || isWhole(row)),
    sinceCheckpoint: isCurrent ? stored.sinceCheckpoint : 0,
  };
}

function fold({ base, rows }: Tail, applies = (row: JournalRow) => row.live) {
  const states: Folded[] = [];
  const unpaid: Entry[] = [];
  const overtaken: Entry[] = [];
  let sheet: Sheet | undefined = base.sheet;
  for (const row of rows) {
    if (applies(row)) {
      if (isOvertaken(sheet, base.id, row.entry)) overtaken.push(row.entry);
      const applied = applyEntry(sheet, base.id, row.entry);
      sheet = applied.sheet;
      if (!applied.whole && isCostTo(base.id, row.entry)) unpaid.push(row.entry);
    }
    states.push({ id: base.id, order: orderOf(row.entry), sheet });
  }
  return { sheet, states, unpaid, overtaken };
}

/** For each sheet that these entries touch, the order of the earliest. */
export function earliestBySheet(entries: readonly Entry[]): Map<SheetId, string> {
  const earliest = new Map<SheetId, string>();
  for (const entry of entries) {
    const order = orderOf(entry);
    for (const id of sheetsTouchedBy(entry)) {
      if (order < (earliest.get(id) ?? END_OF_TIME)) earliest.set(id, order);
    }
  }
  return earliest;
}

/** Brings the caches of the sheets that these entries touch up to date. `trusted` entries need no checking. */
export function refoldAfter(
  entries: readonly Entry[],
  trusted: ReadonlySet<EntryId> = new Set(),
  inHand?: (id: SheetId) => Sources,
) {
  const earliest = earliestBySheet(entries);
  const read = readerFor(earliest.size);
  return Promise.all(
    [...earliest].map(([id, from]) => refold(id, from, trusted, { read, ...inHand?.(id) })),
  );
}

/** The same, for rows that were just written, which need not be read back. */
export function foldIn(
  written: readonly JournalRow[],
  trusted: ReadonlySet<EntryId>,
  held?: ReadonlyMap<SheetId, SheetRow>,
) {
  const touches = written.flatMap((row) =>
    sheetsTouchedBy(row.entry).map((id) => ({ id, row, order: orderOf(row.entry) })),
  );
  touches.sort((a, b) => (a.order < b.order ? -1 : 1));
  const bySheet = groupBy(touches, ({ id }) => id);
  const entries = written.map((row) => row.entry);
  return refoldAfter(entries, trusted, (id) => ({
    held: held?.get(id),
    written: bySheet.get(id)?.map(({ row }) => row),
  }));
}

/** Brings one sheet's cache up to date after a change at `from`. */
async function refold(id: SheetId, from: string, trusted: ReadonlySet<EntryId>, sources: Sources) {
  const tail = await tailFrom(id, from, trusted, sources);
  const { states, unpaid, overtaken } = fold(tail);
  return { id, row: await store(tail, states, unpaid), overtaken };
}

const isCostTo = (id: SheetId, { effects }: Entry) =>
  effects.some((effect) => effect.sheet === id && effect.op === 'add' && effect.cost);

async function store(
  { base, sinceCheckpoint, clashes }: Tail,
  states: Folded[],
  unpaid: Entry[],
): Promise<SheetRow | null> {
  const { id } = base;
  const { order, sheet } = states.at(-1) ?? base;
  const due = states.filter((_, at) => (sinceCheckpoint + at + 1) % CHECKPOINT_INTERVAL === 0);
  // Only a fold that starts from a checkpoint can have stale ones after it.
  if (sinceCheckpoint === 0) {
    await db.checkpoints
      .where('[id+order]')
      .between([id, base.order], [id, END_OF_TIME], false)
      .delete();
  }
  if (due.length > 0) await db.checkpoints.bulkPut(due);

  if (!sheet) return db.sheets.delete(id).then(() => null);
  const since = (sinceCheckpoint + states.length) % CHECKPOINT_INTERVAL;
  const row = {
    id,
    order,
    sheet,
    sinceCheckpoint: since,
    clashes: [
      ...clashes,
      ...unpaid.map((entry) => ({ order: orderOf(entry), thread: entry.thread })),
    ],
    revision: newId(),
  };
  await db.sheets.put(row);
  return row;
}

/** The sheets as they would be had these entries never applied. Nothing is written. */
export async function sheetsWithout(sheets: Sheets, entries: readonly Entry[]): Promise<Sheets> {
  const left = new Set(entries.map(({ id }) => id));
  const without = new Map(sheets);
  for (const [id, from] of earliestBySheet(entries)) {
    const { sheet } = fold(
      await tailFrom(id, from, left),
      (row) => row.live && !left.has(row.entry.id),
    );
    if (sheet) without.set(id, sheet);
    else without.delete(id);
  }
  return without;
}

/** The sheets as they were just before `from`. Only the `touched` ones have changed since. */
export async function sheetsBefore(
  sheets: Sheets,
  touched: readonly SheetId[],
  from: string,
): Promise<Sheets> {
  const before = new Map(sheets);
  const read = readerFor(touched.length);
  for (const id of touched) {
    const { sheet } = fold(
      await tailFrom(id, from, new Set(), { read }),
      (row) => row.live && orderOf(row.entry) < from,
    );
    if (sheet) before.set(id, sheet);
    else before.delete(id);
  }
  return before;
}

/** A sheet as it was just before `from`, and after each entry from there to `to`. */
export async function statesOf(id: SheetId, from: string, to: string): Promise<Folded[]> {
  const tail = await tailFrom(id, from, new Set());
  const states = [tail.base, ...fold(tail).states];
  const start = Math.max(
    0,
    states.findLastIndex(({ order }) => order < from),
  );
  return states.slice(start).filter(({ order, sheet }) => sheet && order <= to);
}
