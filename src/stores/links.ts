import { liveQuery } from 'dexie';
import { create } from 'zustand';
import type { Session, Status } from '@/link/session';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { holderOfSheet, type Sheet } from '@/rules/core/sheet/sheet';
import type { Link } from '@/storage/database';
import { allLinks, endLink, finishLeaving, saveLink } from '@/storage/links';
import { saveOrSay } from './saving';
import { useGameState } from './sheets';

interface LinksState {
  links: Link[];
  /** By table, once the code for linking has loaded. */
  sessions: Partial<Record<SheetId, Session>>;
  statuses: Partial<Record<SheetId, Status>>;
}

export const useLinks = create<LinksState>(() => ({ links: [], sessions: {}, statuses: {} }));

/** A session is started again when any of this changes. */
const termsOf = ({ table, key, relay }: Link) => [table, key, relay].join(' ');

const running = new Map<string, Promise<Session>>();

async function start(link: Link): Promise<Session> {
  const { Session } = await import('@/link/session');
  const { table } = link;
  useLinks.setState(({ statuses }) => ({ statuses: { ...statuses, [table]: undefined } }));
  const session = await Session.start(link, (status) =>
    useLinks.setState(({ statuses }) => ({ statuses: { ...statuses, [table]: status } })),
  );
  useLinks.setState(({ sessions }) => ({ sessions: { ...sessions, [table]: session } }));
  return session;
}

function follow(links: Link[]): void {
  useLinks.setState({ links });
  const wanted = new Map(
    links
      .filter(({ isOn, isLeaving, key }) => (isOn || isLeaving) && key !== '' && isSecureContext)
      .map((link) => [termsOf(link), link]),
  );
  for (const terms of running.keys()) if (!wanted.has(terms)) stop(terms);
  for (const [terms, link] of wanted) if (!running.has(terms)) running.set(terms, start(link));
}

function stop(terms: string): void {
  void running.get(terms)?.then((session) => session.close());
  running.delete(terms);
}

/** A table that has been left is let go once its GM has confirmed all that was waiting. */
function letGo({ links, statuses }: LinksState): void {
  for (const { table, isLeaving } of links) {
    const status = statuses[table];
    const isHeard =
      status?.isSynced &&
      status.waiting.length === 0 &&
      status.peers.some(({ role }) => role === 'gm');
    if (isLeaving && isHeard) finishLeaving(table).catch(() => undefined);
  }
}
useLinks.subscribe(letGo);

/** Nothing of linking is loaded until a table is linked. A failure to read is the sheets' to report. */
export const watchLinks = () =>
  liveQuery(allLinks).subscribe({ next: follow, error: () => undefined });

export async function linkTable(terms: Parameters<typeof saveLink>[0]): Promise<Session> {
  await saveLink(terms);
  follow(await allLinks());
  const link = useLinks.getState().links.find(({ table }) => table === terms.table);
  return (link && running.get(termsOf(link))) ?? refuse('Linking needs https, or localhost.');
}

export const unlink = (link: Link) => saveOrSay(() => endLink(link));

/** After a refusal. */
export function reconnect(link: Link): void {
  stop(termsOf(link));
  follow(useLinks.getState().links);
}

export const useLink = (table: SheetId | undefined) =>
  useLinks(({ links }) => links.find((link) => link.table === table && link.isOn));

/** Whether this device is a player's, at a table whose GM is on another. */
export const useIsPlayerDevice = (table: SheetId) => useLink(table)?.role === 'player';

/** Whether a character is played on this device. The GM's plays all that no player has. */
export function isPlayedOn(link: Link | undefined, sheet: Sheet | undefined): boolean {
  if (!link || !sheet) return sheet !== undefined;
  return link.role === 'gm'
    ? !link.players.includes(holderOfSheet(sheet))
    : holderOfSheet(sheet) === link.device;
}

export function useIsRemote(table: SheetId | undefined): (id: SheetId | null) => boolean {
  const link = useLink(table);
  const { sheets } = useGameState();
  return (id) => id !== null && sheets.has(id) && !isPlayedOn(link, sheets.get(id));
}

export type { Link } from '@/storage/database';

export const isOutdated = ({ protocol }: Status['peers'][number]) => protocol === undefined;

/** Whether this device plays the roller, or made the roll for them. */
export function useIsOwnRoll(thread: Thread, { actor }: RollRecord): boolean {
  const link = useLink(thread.host);
  return !useIsRemote(thread.host)(actor) || thread.device === link?.device;
}

/** What a device may take back in a thread. The GM's may take back anything, and a player's only its own. */
export function useSayIn({ host, device, lastStepBy, actor }: Thread) {
  const link = useLink(host);
  const sheet = useGameState().sheets.get(actor);
  if (link?.role !== 'player') return { mayUndo: true, mayTakeBack: true };
  const isOwn = device === link.device || (sheet?.kind === 'character' && isPlayedOn(link, sheet));
  return { mayUndo: isOwn, mayTakeBack: lastStepBy === link.device };
}
