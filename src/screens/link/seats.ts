import type { Status } from '@/link/session';
import { holderOfSheet, type Sheet } from '@/rules/core/sheet/sheet';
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
