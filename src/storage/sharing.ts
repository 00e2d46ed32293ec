import { Dexie } from 'dexie';
import { unique } from '@/rules/core/collections';
import type { LogId, SheetId } from '@/rules/core/ids';
import { sheetsTouchedBy, type Entry } from '@/rules/core/journal/entry';
import { isEntry } from '@/rules/core/journal/entry-schema';
import type { Thread } from '@/rules/core/journal/thread';
import {
  faultIn,
  isUndoing,
  mayHoldSecrets,
  mirrorOf,
  seatedBy,
  withoutSecrets,
} from '@/rules/core/link/sharing';
import { privateLog, type Sheet } from '@/rules/core/sheet/sheet';
import { append, setClashesAside, stillOvertaken, threadEntries } from './append';
import { announceReceived } from './arrivals';
import { db, type Link } from './database';
import { entriesIn } from './exporting';
import { sheetsById } from './queries';
import { write } from './writing';

// What a linked table may take from the journal, and what it may put there.

export interface Arrival {
  accepted: Entry[];
  /** Why each of the others was not. */
  refused: string[];
  threads: Thread[];
  /** Entries that seem to clash, which the rest of a backlog may yet clear. */
  doubted: Entry[];
}

/** For one page of what a device has missed. */
export interface Backlog {
  doubted: readonly Entry[];
  isLast: boolean;
}

/** The sheets that are, or ever were, in a log. */
const createdIn = async (log: LogId) =>
  new Set(
    (await entriesIn([log]))
      .filter(isEntry)
      .flatMap(({ effects }) =>
        effects.flatMap(({ op, sheet }) => (op === 'create' ? [sheet] : [])),
      ),
  );

const secretsSeen = new Map<SheetId, Set<SheetId>>();

/** The GM's private sheets, those that have been removed included. The journal is read for them only once. */
async function secretSheetsAt(table: SheetId): Promise<SheetId[]> {
  const seen = secretsSeen.get(table) ?? (await createdIn(privateLog(table)));
  secretsSeen.set(table, seen);
  for (const id of await db.sheets.where('sheet.log').equals(privateLog(table)).primaryKeys())
    seen.add(id);
  return [...seen];
}

/** The entries as others may see them. */
export async function shareable(table: SheetId, entries: readonly Entry[]): Promise<Entry[]> {
  const sound = entries.filter(isEntry);
  if (!sound.some(mayHoldSecrets)) return sound;
  const secrets = await secretSheetsAt(table);
  return sound.map((entry) => withoutSecrets(entry, secrets));
}

const isAlone = (sheet: Sheet | undefined) => sheet?.kind === 'character' && sheet.log === sheet.id;

/** Stores what belongs to this table, and says why the rest does not. */
export function receive(
  { table, game }: Pick<Link, 'table' | 'game'>,
  entries: readonly Entry[],
  { doubted: earlier, isLast }: Backlog = { doubted: [], isLast: true },
): Promise<Arrival> {
  return write(async () => {
    const named = await sheetsById(
      unique(entries.flatMap((entry) => [entry.actor, ...sheetsTouchedBy(entry)])),
    );
    const elsewhere = new Map([...named].filter(([, { log }]) => log !== table));
    const isSuspect = entries.some(
      (entry) => faultIn(entry, { table, game, elsewhere, now: Date.now() }) !== null,
    );
    // A character who has left this table may still have entries on their way from when they sat here.
    if (isSuspect) for (const id of await createdIn(table)) elsewhere.delete(id);

    // A character who has since sat down here must not be held back by an older copy from a backup.
    for (const id of entries.flatMap(seatedBy))
      if (isAlone(elsewhere.get(id))) elsewhere.delete(id);
    const faults = entries.map((entry) =>
      faultIn(entry, { table, game, elsewhere, now: Date.now() }),
    );
    const accepted = entries.filter((_, at) => faults[at] === null);
    const appended = await append(accepted);
    Dexie.currentTransaction.on('complete', () => announceReceived(appended));
    const { added, overtaken } = appended;
    const threads = [...appended.threads];
    const doubted = [...earlier, ...overtaken];
    if (isLast)
      threads.push(
        ...(await setClashesAside(earlier.length > 0 ? await stillOvertaken(doubted) : overtaken)),
      );
    for (const entry of added.filter(isUndoing)) await followUp(entry);
    return {
      accepted,
      refused: faults.filter((fault) => fault !== null),
      threads,
      doubted: isLast ? [] : doubted,
    };
  });
}

/** A player's undo cannot reach the GM's private half of a move, so the GM's device undoes that. */
async function followUp(undoing: Entry): Promise<void> {
  const thread = await threadEntries([undoing.thread]);
  const mirror = mirrorOf(undoing, thread);
  if (mirror) await append([mirror]);
}
