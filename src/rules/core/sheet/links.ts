import { nameKey } from '../words';
import type { Named } from './schema';

// One item on a sheet can refer to another. A link stored before it had an id goes by its name.

export interface ItemLink {
  id: string | null;
  name: string;
}

export const linkedIn = <T extends Named>(items: readonly T[], { id, name }: ItemLink) =>
  items.find((item) => item.id === id) ??
  items.find((item) => name !== '' && nameKey(item.name) === nameKey(name));

/** The link after an edit of the list that it points into, so that it follows an item that is renamed. */
export function relinked(
  link: ItemLink,
  before: readonly Named[],
  after: readonly Named[],
): ItemLink {
  const id = link.id ?? linkedIn(before, link)?.id ?? null;
  const item = linkedIn(after, { ...link, id });
  return { id: item?.id ?? null, name: item?.name ?? link.name };
}
