import type { Track } from '@/rules/core/sheet/sheet';
import { capitalise } from '@/rules/core/words';

// For a character's Markdown note.

export const reading = ({ value, limit }: Track) =>
  limit === null ? String(value) : `${value} / ${limit}`;

export const figureForEach = <Id extends string>(
  ids: readonly Id[],
  figure: (id: Id) => string | number,
) => Object.fromEntries(ids.map((id) => [capitalise(id), figure(id)]));
