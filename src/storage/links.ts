import { refuse } from '@/rules/core/action/refusal';
import { unique } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { isFarFuture, leadAfter, stampAfter } from '@/rules/core/journal/clock';
import type { Sheet } from '@/rules/core/sheet/sheet';
import { changeDeviceMeta, db, readDeviceMeta, type Link } from './database';
import { write } from './writing';

export const allLinks = () => db.links.toArray();

type Terms = Pick<Link, 'table' | 'game' | 'role' | 'key' | 'relay'>;

/** What has been delivered, and to whom, outlasts a new key. */
export const saveLink = (terms: Terms) =>
  write(async () => {
    const meta = await readDeviceMeta();
    await db.meta.put(meta);
    const old = await db.links.get(terms.table);
    // A phone that only tapped Link players, and was joined by nobody, is not yet a GM's.
    const isGm = old?.role === 'gm' && (old.players.length > 0 || old.key === terms.key);
    if (terms.role === 'player' && isGm) refuse('This device is that table’s GM.');
    await db.links.put({
      delivered: meta.highestStamp,
      players: [],
      ...old,
      ...terms,
      device: meta.device,
      isOn: true,
      isLeaving: false,
    });
  });

/** A GM's table is simply unlinked. A player's copy of it stays put away, in case they come back. */
export const endLink = ({ table, role }: Link) =>
  write(async () =>
    role === 'gm'
      ? db.links.delete(table)
      : db.links.update(table, { isOn: false, isLeaving: true }),
  );

export const finishLeaving = (table: SheetId) =>
  write(() => db.links.update(table, { isLeaving: false }));

export const noteProgress = (table: SheetId, delivered: number, players: string[]) =>
  db.links.update(table, (link) => {
    link.delivered = Math.max(link.delivered, delivered);
    link.players = unique([...link.players, ...players]);
  });

export const readClock = async () => stampAfter(await readDeviceMeta(), Date.now());

/** So that a device whose clock has been put right catches up before anyone makes a move. */
export async function followClock(stamp: number): Promise<void> {
  const now = Date.now();
  if (isFarFuture(stamp, now)) return;
  await write(() => changeDeviceMeta((meta) => ({ clockLead: leadAfter(meta, stamp, now) })));
}
export const joinedTables = async () =>
  (await allLinks()).flatMap(({ table, role, isOn }) => (role === 'player' && isOn ? table : []));

/** Marks restored tables as someone else's, so that this device does not pass for their GM's. */
export async function awaitRejoining(tables: readonly Sheet[]): Promise<void> {
  const { device, highestStamp: delivered } = await readDeviceMeta();
  const unkeyed = { role: 'player', key: '', relay: null, isOn: true, device, delivered } as const;
  await db.links.bulkPut(
    tables.map(({ id, game }) => ({ ...unkeyed, table: id, game, players: [] })),
  );
}
