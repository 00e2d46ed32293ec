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

export const hasFeatureColumns = (row: Raw) => featureCells(row).length > 0;

export function fromFeatureColumns(row: Raw): Fields {
  const inOrder = featureCells(row).toSorted((a, b) => Number(a.feature) - Number(b.feature));
  const features = [...groupBy(inOrder, ({ feature }) => feature).values()].map(
    // With no part named, one cell holds it all: "Bite - Action: …"
    (cells) =>
      cells.find(({ part }) => !part)?.cell ??
      Object.fromEntries(cells.map(({ part = '', cell }) => [part, cell])),
  );
  return { ...fieldsOf(row), features };
}
