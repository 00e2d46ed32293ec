import type { Status } from '@/link/session';
import { holderOfSheet, nameOf, type Sheet } from '@/rules/core/sheet/sheet';
import { listed } from '@/rules/core/words';
import { isPlayedOn, type Link } from '@/stores/links';

export type Seat = 'own' | 'gm' | 'connected' | 'away';

/** Who plays a character. */
export function seatOf(
  link: Link,
  status: Status | undefined,
  table: Sheet | undefined,
  sheet: Sheet,
): Seat {
  if (isPlayedOn(link, sheet)) return 'own';
  const holder = holderOfSheet(sheet);
  const peer = status?.peers.find(({ device }) => device === holder);
  if (peer) return peer.role === 'gm' ? 'gm' : 'connected';
  return holder === table?.device ? 'gm' : 'away';
}

export function mustUpdate(
  { device, role }: Status['peers'][number],
  party: readonly Sheet[],
): string {
  const names = listed(party.filter((sheet) => holderOfSheet(sheet) === device).map(nameOf));
  const whose =
    role === 'gm' ? 'The GM’s device' : names ? `${names}’s phone` : 'A phone with no seat yet';
  return `${whose} must update Tableside, in its Settings. Until then, say its attacks and damage aloud.`;
}
