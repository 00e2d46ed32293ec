import { refuse } from '@/rules/core/action/refusal';
import { unique } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { db, readDeviceMeta, type Link } from './database';
import { write } from './writing';

export const allLinks = () => db.links.toArray();

type Terms = Pick<Link, 'table' | 'game' | 'role' | 'key' | 'relay'>;

/** What has been delivered, and to whom, outlasts a new key. */
export const saveLink = (terms: Terms) =>
  write(async () => {
    const meta = await readDeviceMeta();
    await db.meta.put(meta);
    const old = await db.links.get(terms.table);
    if (terms.role === 'player' && old?.role === 'gm') refuse('This device is that table’s GM.');
    await db.links.put({
      delivered: meta.highestStamp,
      players: [],
      ...old,
      ...terms,
      device: meta.device,
      isOn: true,
    });
  });

/** A GM's table is simply unlinked. A player's copy of it stays put away, in case they come back. */
export const endLink = ({ table, role }: Link) =>
  write(async () =>
    role === 'gm' ? db.links.delete(table) : db.links.update(table, { isOn: false }),
  );

export const noteProgress = (table: SheetId, delivered: number, players: string[]) =>
  db.links.update(table, (link) => {
    link.delivered = Math.max(link.delivered, delivered);
    link.players = unique([...link.players, ...players]);
  });
