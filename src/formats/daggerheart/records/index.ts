import * as v from 'valibot';
import { refuse } from '@/rules/core/action/refusal';
import { searchKey } from '@/rules/core/words';
import { builtInNamed } from '@/rules/daggerheart/catalogue';
import { checkRecord } from '@/rules/daggerheart/catalogue/check-record';
import {
  isKind,
  parseRecord,
  recordFrom,
  type Given,
  type Kind,
  type Records,
} from '@/rules/daggerheart/catalogue/records';
import type { FoundRecord } from '../../pack-rules';
import type { Raw } from '../../raw';
import { nameIn, textOf, type Note } from '../fields';
import type { Fields } from '../synonyms';
import { readBeastform } from './beastform';
import { detailOf, differencesOf } from './differences';
import { readAdversary, readEnvironment } from './foes';
import { readArmor, readItem, readWeapon } from './gear';
import {
  readCard,
  readClass,
  readFeature,
  readHeritage,
  readSubclass,
  readTransformation,
} from './player';

type Reader<K extends Kind> = (
  name: string,
  fields: Fields,
  note: Note,
  heading: string,
) => Given<K>;

const READERS: { [K in Kind]: Reader<K> } = {
  class: readClass,
  subclass: readSubclass,
  ancestry: readHeritage,
  community: readHeritage,
  transformation: readTransformation,
  domain: (name, { description, text }) => ({ name, text: textOf(description ?? text) }),
  card: readCard,
  feature: readFeature,
  beastform: readBeastform,
  weapon: readWeapon,
  armor: readArmor,
  item: readItem,
  adversary: readAdversary,
  environment: readEnvironment,
};

export const UNKNOWN = 'it is of no kind that Tableside knows';

function checked<K extends Kind>(kind: K, data: Records[K]) {
  checkRecord(kind, data);
  const { id, name } = data;
  return { kind, id: id || refuse('it has no name'), name, data, detail: detailOf(kind, data) };
}

export function readRecord<K extends Kind>(kind: K, fields: Fields, heading = ''): FoundRecord {
  const notes: string[] = [];
  const given = READERS[kind](nameIn(fields.name), fields, (note) => notes.push(note), heading);
  const data = recordFrom(kind, given);
  return {
    ...checked(kind, data),
    notes,
    differences: differencesOf(kind, data),
    isHomebrew: false,
    isBuiltIn: builtInNamed(kind, data.name) !== undefined,
  };
}

/** A record of Tableside's own pack. */
export function readOwnRecord({ kind, data }: Raw): FoundRecord {
  if (typeof kind !== 'string' || !isKind(kind)) refuse(UNKNOWN);
  const parsed = parseRecord(kind, data);
  if (!parsed.success) refuse(`its ${v.getDotPath(parsed.issues[0]) ?? 'data'} cannot be read`);
  const record = { ...parsed.output, id: searchKey(parsed.output.name) };
  return {
    ...checked(kind, record),
    notes: [],
    differences: [],
    isHomebrew: true,
    isBuiltIn: false,
  };
}
