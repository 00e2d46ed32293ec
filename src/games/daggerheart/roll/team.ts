import type { SheetId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
import { daggerheart } from '@/rules/daggerheart';
import { isInTeam } from '@/rules/daggerheart/team/members';
import { useOpenThreads } from '@/stores/history';

/** The group roll or Tag Team that a character is in, while it is gathering. */
export function useTeam(id: SheetId): Thread | undefined {
  return useOpenThreads(daggerheart.id)?.find(
    ({ rolls: [parent] }) => parent?.stage === 'gathering' && isInTeam(parent, id),
  );
}
