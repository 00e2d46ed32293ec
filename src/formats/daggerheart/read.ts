import { refuse, tryRule } from '@/rules/core/action/refusal';
import { excerpt } from '@/rules/core/numbers';
import { isBlank, MAX_NAME, uncapitalise } from '@/rules/core/words';
import { MAX_CHARACTERS, requireFew } from '../limits';
import type { FoundRecord, PackRules, Reading } from '../pack-rules';
import { isRaw, valueAt, type Raw } from '../raw';
import { assemble } from './characters/assemble';
import type { Brought } from './characters/brought';
import { fromBuilder } from './characters/builder';
import { fromDhchar } from './characters/dhchar';
import { fromFoundryCharacter } from './characters/foundry';
import { findEntries, type Entry } from './entries';
import { nameIn } from './fields';
import { readOwnRecord, readRecord, UNKNOWN } from './records';
import { kindOf } from './records/recognise';
import type { Fields } from './synonyms';
import { fromFantasyStatblock, isFantasyStatblock } from './tools/fantasy-statblocks';
import { fromFoundry, hasLinkedFeatures, isFoundry } from './tools/foundry';
import { fromRow } from './tools/spreadsheet';
import { fromStatBlock } from './tools/stat-block';

const NOT_A_RECORD = 'it is not a record';

/** What its place in a file says of a record, where it does not say so itself. */
interface Place {
  heading: string;
  /** A note about one thing is named after it. */
  name?: string;
}

function readFields(own: Fields, { heading, name }: Place): FoundRecord {
  const fields = { ...own, name: nameIn(own.name) ? own.name : name };
  const kind = kindOf(nameIn(fields.name), fields, heading) ?? refuse(UNKNOWN);
  const tier = fields.tier ?? /\btier[ _-]?(\d)/i.exec(heading)?.[1];
  return readRecord(kind, { ...fields, tier }, heading);
}

function readFoundry(document: Raw): FoundRecord | Brought {
  if (document.type === 'character') return fromFoundryCharacter(document);
  const { kind = refuse(UNKNOWN), fields } = fromFoundry(document);
  const record = readRecord(kind, fields);
  if (hasLinkedFeatures(document))
    record.notes.push('Its features are other items in Foundry, and are not in this file.');
  return record;
}

function readEntry(entry: Entry, name?: string): FoundRecord | Brought {
  if (entry.shape === 'damaged') refuse(entry.reason);
  if (entry.shape === 'stat-block')
    return readFields(fromStatBlock(entry.value), { heading: '', name });
  const raw = isRaw(entry.value) ? entry.value : refuse(NOT_A_RECORD);
  if (entry.shape !== 'record')
    return { own: readOwnRecord, dhchar: fromDhchar, builder: fromBuilder }[entry.shape](raw);
  if (isFoundry(raw)) return readFoundry(raw);
  const fields = isFantasyStatblock(raw) ? fromFantasyStatblock(raw) : fromRow(raw);
  return readFields(fields, { heading: entry.heading, name });
}

/** What to call one that could not be read. Its name may be the very fault. */
function labelOf(entry: Entry, at: number): string {
  const name = tryRule(() => {
    if (entry.shape === 'damaged') return entry.name;
    if (entry.shape === 'stat-block') return nameIn(entry.value.split('\n')[0]);
    const raw = entry.shape === 'own' ? valueAt(entry.value, 'data') : entry.value;
    return isRaw(raw) ? nameIn(fromRow(raw).name) : '';
  });
  if (!name.ok || isBlank(name.value)) return `Record ${at + 1}`;
  return name.value.length > MAX_NAME ? excerpt(name.value) : name.value;
}

/** Of what a character carries, only homebrew is worth a place in the library. */
const homebrewOf = ({ records = [] }: Brought) =>
  records.filter(({ kind, isBuiltIn }) => kind !== 'item' && !isBuiltIn);

/** A record that cannot be read is named, and the rest are taken. */
export const readPack: PackRules['read'] = async (parts, fileName, pace) => {
  const { pack, entries } = findEntries(parts, fileName);
  const records = new Map<string, FoundRecord>();
  const reading: Reading = { pack, records: [], characters: [], skipped: [] };
  const keyOf = ({ kind, id }: FoundRecord) => `${kind} ${id}`;
  const noteName = /^(.+)\.(?:md|txt)$/i.exec(fileName)?.[1];
  let isRecognised = pack !== null;

  for (const [at, entry] of entries.entries()) {
    const isFirstInNote = at === 0 && (entries[1]?.isAside ?? entries.length === 1);
    const read = tryRule(() => readEntry(entry, isFirstInNote ? noteName : undefined));
    const isForeign = !read.ok && [UNKNOWN, NOT_A_RECORD].includes(read.reason);
    const skip = (reason: string) =>
      reading.skipped.push(`${labelOf(entry, at)}: ${uncapitalise(reason).replace(/\.?$/, '.')}`);
    isRecognised ||= !isForeign;
    if (!read.ok) {
      if (!entry.isAside || (!isForeign && records.size === 0)) skip(read.reason);
    } else if ('leftBehind' in read.value) {
      const brought = read.value;
      reading.characters.push({
        name: labelOf(entry, at),
        assemble: (rows) => assemble(brought, rows),
      });
      requireFew(reading.characters.length, MAX_CHARACTERS, 'characters');
      for (const record of homebrewOf(brought)) records.set(keyOf(record), record);
    } else if (!records.has(keyOf(read.value))) records.set(keyOf(read.value), read.value);
    else if (!entry.isAside) skip('the file has it twice, and the first is taken');
    await pace((at + 1) / entries.length);
  }
  return isRecognised ? { ...reading, records: [...records.values()] } : null;
};
