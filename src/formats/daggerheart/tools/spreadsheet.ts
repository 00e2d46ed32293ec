import { groupBy } from '@/rules/core/collections';
import type { Raw } from '../../raw';
import { bareKey, fieldsOf, type Fields } from '../synonyms';

// A row has no lists, so its features are in numbered columns: "Feature 1 Name", "Feature 1 Text".

const FEATURE_COLUMN = /^feat(?:ure)?s?(?:(\d+)([a-z]*)|([a-z]+)(\d+))$/;

const featureCells = (row: Raw) =>
  Object.entries(row).flatMap(([heading, cell]) => {
    const [, number, part, partBefore, numberAfter] = FEATURE_COLUMN.exec(bareKey(heading)) ?? [];
    const feature = number ?? numberAfter;
    return feature && cell ? { feature, part: part ?? partBefore, cell } : [];
  });

function numberedFeatures(row: Raw) {
  const inOrder = featureCells(row).toSorted((a, b) => Number(a.feature) - Number(b.feature));
  return [...groupBy(inOrder, ({ feature }) => feature).values()].map(
    // With no part named, one cell holds it all: "Bite - Action: …"
    (cells) =>
      cells.find(({ part }) => !part)?.cell ??
      Object.fromEntries(cells.map(({ part = '', cell }) => [part, cell])),
  );
}

const NAME_COLUMN =
  /^(?:adversary|creature|monster|environment|weapon|armou?r|beastform|transformation|item)(?:name)?$/;

/** The first column may be headed by what the rows are: "Weapon". */
function nameInFirstColumn(row: Raw) {
  const [heading = '', name] = Object.entries(row).find(([key]) => key !== '') ?? [];
  return NAME_COLUMN.test(bareKey(heading)) ? name : undefined;
}

/** The fields of a row, or of any record that is as flat. */
export function fromRow(row: Raw): Fields {
  const features = numberedFeatures(row);
  const fields = { ...fieldsOf(row), ...(features.length > 0 && { features }) };
  return { ...fields, name: fields.name ?? nameInFirstColumn(row) };
}
