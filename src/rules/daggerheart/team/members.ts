import type { GameState } from '@/rules/core/action/action';
import type { SheetId } from '@/rules/core/ids';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { groupRolls } from './group-roll';
import { tagTeams } from './tag-team';
import { rollOfMember } from './team';

const membersOf = (parent: RollRecord) =>
  groupRolls.is(parent)
    ? groupRolls.parse(parent).state.supporters
    : tagTeams.parse(parent).state.members;

/** A character's place in a team, if their roll is not in yet, or else -1. */
export const turnOf = (gameState: GameState, parent: RollRecord, id: SheetId) =>
  membersOf(parent).findIndex(
    (ally, member) => ally.id === id && !rollOfMember(gameState, parent, member),
  );

export const isInTeam = (parent: RollRecord, id: SheetId) =>
  parent.actor === id || membersOf(parent).some((ally) => ally.id === id);
