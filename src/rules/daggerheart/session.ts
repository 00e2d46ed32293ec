import { action, type Action, type Intent } from '../core/action';
import { beginSession } from '../core/roster';
import type { SheetId } from '../core/sheet';
import { OUTCOME_NAMES } from './aim';
import { characters, type Character } from './character';
import { outcomeOf, type Side } from './duality';
import { tableRewards } from './rewards';
import { refillTokens, tokenSpent } from './spotlight';
import { tables } from './table';

const renewTagTeam = (pc: Character): Intent[] =>
  pc.tagTeams.value > 0 ? [characters.on(pc).add('tagTeams', -pc.tagTeams.value)] : [];

/** For a table, or for a character with none. Hope and Fear are kept (DH-1, DH-28). */
export function newSession(id: SheetId): Action {
  return action(id, 'session', (world) => {
    const table = tables.find(world, id);
    const party = table ? characters.inLog(world, table.log) : [characters.get(world, id)];
    const renewed = [...party.flatMap(renewTagTeam), ...(table ? refillTokens(world, table) : [])];
    return beginSession(world, table ?? characters.get(world, id), renewed);
  });
}

/** A roll that a player made on their own phone and called out: it moves Fear and the countdowns. */
export function hearRoll(
  id: SheetId,
  side: Side,
  success: boolean,
  guestId: string | null,
): Action {
  return action(id, 'heard', (world) => {
    const table = tables.get(world, id);
    const roller = table.guests.find((guest) => guest.id === guestId);
    return {
      title: `${roller?.name ?? 'A player'} rolled: ${OUTCOME_NAMES[outcomeOf(side, success)]}`,
      intents: [
        ...(side === 'fear' ? [tables.on(table).add('fear', 1)] : []),
        ...tableRewards(table, { side, success }),
        ...(roller ? tokenSpent(world, table, roller.id) : []),
      ],
    };
  });
}
