import { isBackup, readBackup } from '@/formats/backup';
import { decodeText, MEGABYTE, NOT_OURS, parseJson } from '@/formats/json-text';
import { orRefuse, Refusal, refuse } from '@/rules/core/action/refusal';
import { groupBy } from '@/rules/core/collections';
import type { PackRules } from '@/rules/core/content';
import { plural } from '@/rules/core/numbers';
import { listed } from '@/rules/core/words';
import { explainFailure } from '@/storage/failure';
import { restore, restoreAsCopy, type Restored } from '@/storage/restoring';
import { storePack } from './content';
import { fetchFile } from './fetching';
import { reload } from './journal';
import { saveOrSay } from './saving';
import { whileWorking } from './work';

const MAX_BACKUP = 200 * MEGABYTE;
const MAX_PACK = 20 * MEGABYTE;

/** A game that has content packs. */
export interface Importer {
  game: string;
  packs: PackRules;
}

export interface Incoming {
  name: string;
  open: () => Promise<Blob>;
}

export interface Outcome {
  name: string;
  isRefused: boolean;
  summary: string;
  notes: string[];
  /** The game whose content it changed. */
  packFor?: Importer;
}

type Taken = Omit<Outcome, 'name' | 'isRefused'>;

export const fromFile = (file: File): Incoming => ({
  name: file.name,
  open: () => Promise.resolve(file),
});

export const fromAddress = (address: string): Incoming => ({
  name: address.split('/').at(-1) || address,
  open: async () => {
    const file = await fetchFile(address.trim(), MAX_PACK);
    return file.size > MAX_PACK ? tooLarge('a download', MAX_PACK) : file;
  },
});

const tooLarge = (what: string, limit: number) =>
  refuse(`It is over ${limit / MEGABYTE} MB, the most for ${what}.`);

const textOf = async (file: Blob) => decodeText(new Uint8Array(await file.arrayBuffer()));

async function dataIn(file: Blob): Promise<unknown> {
  if (file.size > MAX_BACKUP) tooLarge('any file', MAX_BACKUP);
  // Only a backup may be larger than a pack, and it is an object. Anything else is refused unread.
  if (file.size > MAX_PACK && !(await textOf(file.slice(0, 1000))).trimStart().startsWith('{'))
    tooLarge('a content pack', MAX_PACK);
  const data = orRefuse(parseJson(await textOf(file)));
  return file.size > MAX_PACK && !isBackup(data) ? tooLarge('a content pack', MAX_PACK) : data;
}

const LEFT_OUT = {
  erased:
    'It holds something that you erased from this device, which was left out. “Import as a copy” brings it back.',
  binned: 'Something in it is in the bin here. Restore it from the first screen.',
  seated:
    'That character is already here, at their table. “Import as a copy” adds them a second time.',
};

function describeRestored({
  entries,
  arrivals,
  content,
  damaged,
  leftOut,
  namesakes,
}: Restored): Taken {
  const of = (kind: string) => arrivals.filter((sheet) => sheet.kind === kind).length;
  const counts = [
    [of('character'), 'character', 'characters'],
    [of('table'), 'table', 'tables'],
    [entries, 'entry of play', 'entries of play'],
    [content, 'record of content', 'records of content'],
  ] as const;
  const added = counts
    .filter(([count]) => count > 0)
    .map(([count, one, many]) => plural(count, one, many));
  return {
    summary:
      added.length > 0
        ? `Added ${listed(added)}.`
        : 'Nothing was added: there is nothing new in it.',
    notes: [
      ...(leftOut ? [LEFT_OUT[leftOut]] : []),
      ...(namesakes.length > 0
        ? [`There are now two called ${listed(namesakes)}, each with their own history.`]
        : []),
      ...(damaged > 0
        ? [
            `${plural(damaged, 'damaged part was', 'damaged parts were')} kept aside, so check that the sheets are whole.`,
          ]
        : []),
    ],
  };
}

/** `label` names the files that were imported together. They become one pack, unless they name themselves. */
async function takePack(
  data: unknown,
  label: string,
  importers: readonly Importer[],
): Promise<Taken> {
  for (const importer of importers) {
    const reading = importer.packs.read(data);
    if (!reading) continue;
    const { records, skipped } = reading;
    const stored = await storePack(
      importer.game,
      {
        ...reading,
        pack: reading.isHomebrew ? reading.pack : `${label} (${reading.pack})`,
      },
      importer.packs.upToDate,
    );
    const counts = [...groupBy(records, ({ kind }) => kind)].map(([kind, each]) =>
      importer.packs.count(kind, each.length),
    );
    const known = records.length > 0 && stored.length === 0 ? ', all here already' : '';
    return {
      summary: `${listed(counts) || 'No records'}${known}.`,
      notes: skipped.map((each) => `Skipped ${each}`),
      packFor: importer,
    };
  }
  return refuse(NOT_OURS);
}

/** Each file is recognised by what it holds, and is taken whole or not at all. */
export async function importAll(
  files: readonly Incoming[],
  importers: readonly Importer[],
  asCopy: boolean,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const label = `${files[0]?.name ?? ''}${files.length > 1 ? ` and ${files.length - 1} more` : ''}`;
  await saveOrSay(() =>
    whileWorking('Importing', async (report) => {
      for (const [at, { name, open }] of files.entries()) {
        const reportPart = (done: number) => report((at + done) / files.length);
        reportPart(0);
        try {
          const data = await dataIn(await open());
          const merge = asCopy ? restoreAsCopy : restore;
          const taken = isBackup(data)
            ? describeRestored(await merge(orRefuse(readBackup(data)), reportPart))
            : await takePack(data, label, importers);
          outcomes.push({ name, isRefused: false, ...taken });
        } catch (error) {
          const reason = error instanceof Refusal ? error.message : explainFailure(error);
          outcomes.push({
            name,
            isRefused: true,
            summary: `${reason} Nothing was changed.`,
            notes: [],
          });
        }
      }
      await reload();
    }),
  );
  return outcomes;
}
