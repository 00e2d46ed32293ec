import { isBackup, readBackup, startsLikeBackup } from '@/formats/backup';
import { MAX_BACKUP, MAX_PACK, NOT_OURS, requireSize } from '@/formats/limits';
import type { FoundCharacter, FoundRecord, Pace, PackRules, Reading } from '@/formats/pack-rules';
import { decodeText, guessEncoding } from '@/formats/text/decode';
import { partsOf, type Part } from '@/formats/text/parts';
import { orRefuse, Refusal, refuse, tryRule } from '@/rules/core/action/refusal';
import { uncapitalise } from '@/rules/core/words';
import { contentOf } from '@/storage/content';
import { explainFailure } from '@/storage/failure';
import { restore, restoreAsCopy } from '@/storage/restoring';
import { reload } from '../journal';
import type { Report } from '../work';
import { describeRestored } from './restored';
import type { Source } from './sources';
import { freshAmong, rowsOf } from './storing';

// The first half of an import: what is in the files. Only a backup is stored here, as merging one loses nothing.

/** A game that has content packs. */
export interface Importer {
  game: string;
  packs: PackRules;
}

/** What one file holds, waiting to be stored. */
export interface Finding extends Importer {
  pack: string;
  records: FoundRecord[];
  characters: FoundCharacter[];
  skipped: string[];
  /** This device has every record already. */
  isKnown: boolean;
}

export type Outcome = { source: Source; guessed?: string } & (
  | { state: 'refused' | 'restored'; summary: string; notes: string[] }
  | ({ state: 'found' } & Finding)
);

export interface ReadOptions {
  importers: readonly Importer[];
  asCopy: boolean;
  stop: AbortSignal;
}

const FRAME = 30;

/** A long file is read in slices, between which the page draws and answers. */
function pacing(report: Report, stop: AbortSignal): Pace {
  let due = performance.now() + FRAME;
  return (done) => {
    if (stop.aborted) refuse('It was stopped.');
    if (performance.now() < due) return undefined;
    report(done);
    return new Promise((resume) =>
      setTimeout(() => {
        due = performance.now() + FRAME;
        resume();
      }),
    );
  };
}

const DOCUMENT = /\.(?:pdf|docx?|odt|xlsx?|ods|numbers|pages)$/i;

async function bytesOf(source: Source, stop: AbortSignal) {
  if (DOCUMENT.test(source.name))
    refuse(
      'Tableside reads text, and not a document of that kind. Copy its stat blocks and paste them, or save a spreadsheet as CSV.',
    );
  const file = await source.open(stop);
  requireSize(file.size, MAX_BACKUP, 'any file');
  const read = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());
  // Only a backup may be larger than a pack. Anything else is refused unread.
  if (file.size > MAX_PACK && !startsLikeBackup(decodeText(await read(file.slice(0, 4000)))))
    requireSize(file.size, MAX_PACK, 'a content pack');
  return read(file);
}

function backupIn([part]: readonly Part[]): unknown {
  const data = part && 'open' in part ? tryRule(part.open) : null;
  return data?.ok && isBackup(data.value) ? data.value : null;
}

async function readWithAny(importers: readonly Importer[], ...file: Parameters<PackRules['read']>) {
  for (const importer of importers) {
    const reading = await importer.packs.read(...file);
    if (reading) return { ...importer, ...reading };
  }
  return refuse(NOT_OURS);
}

type Read =
  | Exclude<Outcome, { state: 'found' }>
  | (Pick<Outcome, 'source' | 'guessed'> & { state: 'read' } & Importer & Reading);

async function readOne(
  source: Source,
  { importers, asCopy, stop }: ReadOptions,
  report: Report,
): Promise<Read> {
  let guessed: string | undefined;
  try {
    const bytes = await bytesOf(source, stop);
    const encoding = source.encoding ?? guessEncoding(bytes);
    const text = decodeText(bytes, encoding);
    // Plain English reads the same in every encoding, so there is no guess to put right.
    if (!source.encoding && /[^\t-~]/.test(text)) guessed = encoding;
    const parts = await partsOf(text);
    const backup = backupIn(parts);
    if (backup) {
      const restored = await (asCopy ? restoreAsCopy : restore)(
        orRefuse(readBackup(backup)),
        report,
      );
      await reload();
      return { source, state: 'restored', ...describeRestored(restored) };
    }
    requireSize(bytes.length, MAX_PACK, 'a content pack');
    return {
      source,
      guessed,
      state: 'read',
      ...(await readWithAny(importers, parts, source.name, pacing(report, stop))),
    };
  } catch (error) {
    const reason = error instanceof Refusal ? error.message : explainFailure(error);
    return {
      source,
      guessed,
      state: 'refused',
      summary: `${reason} Nothing was changed.`,
      notes: [],
    };
  }
}

/** Files that were chosen together become one pack, unless they name themselves. */
const packNameOf = ([first, ...others]: readonly Source[]) =>
  (first?.name.replace(/\.\w{2,8}$/, '') ?? '') +
  (others.length > 0 ? ` and ${others.length} more` : '');

async function finish(
  read: Extract<Read, { state: 'read' }>,
  all: readonly Read[],
): Promise<Outcome> {
  const { source, guessed, game, records } = read;
  const pack = read.pack || packNameOf(all.map((each) => each.source));
  const skipped = [...read.skipped];
  const beside = () =>
    all.flatMap((each) => (each.state === 'read' ? rowsOf({ ...each, pack }, false) : []));
  const rows = read.characters.length > 0 ? [...(await contentOf(game)), ...beside()] : [];
  const characters = read.characters.flatMap(({ name, assemble }) => {
    const made = tryRule(() => assemble(rows));
    if (!made.ok) skipped.push(`${name}: ${uncapitalise(made.reason)}.`);
    return made.ok ? made.value : [];
  });
  if (records.length + characters.length === 0) {
    const why = skipped.length > 0 ? 'Nothing in it could be read.' : 'It holds no records.';
    return {
      source,
      guessed,
      state: 'refused',
      summary: `${why} Nothing was changed.`,
      notes: skipped.map((each) => `Skipped ${each}`),
    };
  }
  const isKnown = characters.length === 0 && (await freshAmong({ ...read, pack })).length === 0;
  return { ...read, state: 'found', pack, characters, skipped, isKnown };
}

/** Each file is recognised by what it holds. */
export async function readAll(
  sources: readonly Source[],
  options: ReadOptions,
  report: Report,
): Promise<Outcome[]> {
  const all: Read[] = [];
  for (const [at, source] of sources.entries()) {
    report(at === 0 ? null : at / sources.length);
    all.push(await readOne(source, options, (done) => report((at + (done ?? 0)) / sources.length)));
  }
  return Promise.all(all.map(async (read) => (read.state === 'read' ? finish(read, all) : read)));
}
