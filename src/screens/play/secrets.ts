import { isHidden } from '@/rules/core/attempt/hiding';
import { stillIn } from '@/rules/core/collections';
import type { Thread } from '@/rules/core/journal/thread';
import { isPrivate } from '@/rules/core/sheet/sheet';
import { useSheetsStore } from '@/stores/sheets';
import type { Place } from './place';

/** What only the GM's own screens may show: a secret track, a hidden foe, preparation. */
function isGmsOwn(thread: Thread, { game, host }: Place): boolean {
  const { sheets } = useSheetsStore.getState();
  const actor = sheets.get(thread.actor);
  const isKept = isHidden(actor) || (thread.isPrivate ?? isPrivate(actor?.log ?? host.id));
  if (!isKept || thread.host !== host.id) return false;
  return stillIn(game.rules.foes.at({ sheets }, host.id), thread.actor) === null;
}

/** A character's screens may be handed to their player. Null where all may be shown. */
export function hidingFor(place: Place, tab: string): ((thread: Thread) => boolean) | null {
  const isPlayers = place.sheet.id !== place.host.id && tab !== 'encounter';
  return isPlayers ? (thread) => isGmsOwn(thread, place) : null;
}
