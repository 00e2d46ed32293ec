import type { Scene } from '@/rules/core/action';
import type { RollRecord } from '@/rules/core/roll-record';
import type { SheetId } from '@/rules/core/sheet';
import type { Thread } from '@/rules/core/thread';
import { daggerheart } from '@/rules/daggerheart';
import { groupRolls } from '@/rules/daggerheart/group-roll';
import { tagTeams } from '@/rules/daggerheart/tag-team';
import { rollOfMember } from '@/rules/daggerheart/team';
import { useOpenThreads } from '@/stores/history';

const membersOf = (parent: RollRecord) =>
  groupRolls.is(parent)
    ? groupRolls.parse(parent).state.supporters
    : tagTeams.parse(parent).state.members;

/** A character's place in a team, if their roll is not in yet, or else -1. */
export const turnOf = (scene: Scene, parent: RollRecord, id: SheetId) =>
  membersOf(parent).findIndex(
    (ally, member) => ally.id === id && !rollOfMember(scene, parent, member),
  );

/** The group roll or Tag Team that a character is in, while it is gathering. */
export function useTeam(id: SheetId): Thread | undefined {
  const includes = (parent: RollRecord) =>
    parent.actor === id || membersOf(parent).some((ally) => ally.id === id);
  return useOpenThreads(daggerheart.id)?.find(
    ({ rolls: [parent] }) => parent?.stage === 'gathering' && includes(parent),
  );
}
