import { changeByHand } from '@/rules/core/action/by-hand';
import type { PackRules } from '@/rules/core/content';
import { plural } from '@/rules/core/numbers';
import { catalogueWith, textsFor } from '@/rules/daggerheart/catalogue';
import { isKind, NOUNS } from '@/rules/daggerheart/catalogue/records';
import { characters } from '@/rules/daggerheart/character/character';
import { readPack } from './read';

const SEANSBOX =
  'https://raw.githubusercontent.com/seansbox/daggerheart-srd/52688eccc7d2bd9f5ef7a3f2d3f28f1532935387/.build/json/';

// prettier-ignore
const SEANSBOX_FILES = [
  'abilities', 'adversaries', 'ancestries', 'armor', 'classes', 'communities', 'consumables', 'domains',
  'environments', 'items', 'subclasses', 'weapons',
];

export const packs: PackRules = {
  read: readPack,
  count: (kind, count) =>
    isKind(kind) ? plural(count, ...NOUNS[kind]) : `${count} of a newer kind`,
  attach: ({ sheets }, rows) => {
    const catalogue = catalogueWith(rows);
    return [...sheets.values()]
      .filter(({ game, kind, binned }) => game === 'daggerheart' && kind === 'character' && !binned)
      .map((sheet) => ({ id: sheet.id, texts: textsFor(catalogue, characters.parse(sheet)) }))
      .filter(({ texts }) => texts.length > 0)
      .map(({ id, texts }) => changeByHand(id, 'Imported text added', texts));
  },
  sources: [
    {
      name: 'seansbox’s Daggerheart SRD 1.0',
      addresses: SEANSBOX_FILES.map((file) => `${SEANSBOX}${file}.json`),
    },
  ],
};
