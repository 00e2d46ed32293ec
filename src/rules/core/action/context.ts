import type { Entry } from '../journal/entry';
import { summarise, summariseAll } from '../journal/thread';
import type { RollRecord } from '../roll/roll-record';
import type { Sheets } from '../sheet/sheet';
import type { ActionContext } from './action';

interface Situation {
  sheets: Sheets;
  openRolls: readonly RollRecord[];
  /** The entries of the action's thread. */
  entries: readonly Entry[];
  related: readonly Entry[];
}

/** What an action can read. It is the same whether the action is new or is being played again. */
export type Surroundings = Omit<ActionContext, keyof Chance>;

/** All that an action gets from outside the journal. */
export type Chance = Pick<ActionContext, 'newId' | 'throwDice'>;

export function surroundingsOf({ sheets, openRolls, entries, related }: Situation): Surroundings {
  const focus = summarise(entries);
  return {
    sheets,
    rolls: [
      ...openRolls.filter(({ thread }) => thread !== focus?.id),
      ...(focus && !focus.undone ? focus.rolls : []),
    ],
    dependents: summariseAll(related).filter(
      ({ undone, dependsOn }) => !undone && focus && dependsOn.includes(focus.id),
    ),
    focus: { entries, related },
  };
}
