import { changeByHand } from '@/rules/core/action/by-hand';
import { plural } from '@/rules/core/numbers';
import { catalogueWith, textsFor } from '@/rules/daggerheart/catalogue';
import { isKind, NOUNS, parseRecord } from '@/rules/daggerheart/catalogue/records';
import { characters } from '@/rules/daggerheart/character/character';
import type { PackRules } from '../pack-rules';

/** The older seansbox set has corrupt dice on seven cards. */
const SRD =
  'https://raw.githubusercontent.com/solomon-brew/daggerheart-srd/c84b20b9b7c237d832eda7e64df46440eb983ed1/.build/03_json/';

// prettier-ignore
const SRD_FILES = [
  'abilities', 'adversaries', 'ancestries', 'armor', 'beastforms', 'classes', 'communities', 'consumables', 'domains',
  'environments', 'items', 'subclasses', 'weapons',
];

const GM_KINDS = ['adversary', 'environment'];

export const packs: PackRules = {
  read: async (...file) => (await import('./read')).readPack(...file),
  upToDate: ({ kind, data }) => (isKind(kind) ? parseRecord(kind, data).output : data),
  count: (kind, count) =>
    isKind(kind) ? plural(count, ...NOUNS[kind]) : `${count} of a newer kind`,
  attach: ({ sheets }, rows) => {
    const catalogue = catalogueWith(rows.filter(({ kind }) => !GM_KINDS.includes(kind)));
    return [...sheets.values()]
      .filter(({ game, kind, binned }) => game === 'daggerheart' && kind === 'character' && !binned)
      .map((sheet) => ({ id: sheet.id, texts: textsFor(catalogue, characters.parse(sheet)) }))
      .filter(({ texts }) => texts.length > 0)
      .map(({ id, texts }) => changeByHand(id, 'Imported text added', texts));
  },
  sources: [
    {
      name: 'The text of Daggerheart SRD 1.0, as solomon-brew corrected it',
      addresses: SRD_FILES.map((file) => `${SRD}${file}.json`),
    },
  ],
};
