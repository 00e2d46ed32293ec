import { unique } from '../collections';
import type { SheetId } from '../ids';
import type { Entry } from '../journal/entry';
import { summarise, summariseAll } from '../journal/thread';
import type { RollRecord } from '../roll/roll-record';
import { hostOf, privateLog, type Sheet, type Sheets } from '../sheet/sheet';
import type { Action, ActionContext } from './action';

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

/** The tables that an action can see. `sheets` must hold its actor. */
export function hostsInPlay(
  { actor, visits }: Action,
  entries: readonly Entry[],
  sheets: Sheets,
): SheetId[] {
  // An actor with no sheet, such as the GM's private log, stands for itself.
  const logs = (visits ? [actor, visits] : [actor]).map((id) => sheets.get(id)?.log ?? id);
  return unique([...logs, ...entries.map(({ log }) => log)].map(hostOf));
}

export function surroundingsOf(
  action: Action,
  { sheets, openRolls, entries, related }: Situation,
): Surroundings {
  const focus = summarise(entries);
  const { rolls = [], attempts = [], answers = [] } = focus && !focus.undone ? focus : {};
  const hosts = hostsInPlay(action, entries, sheets);
  const isInPlay = ({ log }: Sheet) =>
    hosts.includes(hostOf(log)) || log === privateLog(action.actor);
  return {
    sheets: new Map([...sheets].filter(([, sheet]) => isInPlay(sheet))),
    rolls: [...openRolls.filter(({ thread }) => thread !== focus?.id), ...rolls],
    dependents: summariseAll(related).filter(
      ({ undone, dependsOn }) => !undone && focus && dependsOn.includes(focus.id),
    ),
    focus: { entries, related, attempts, answers },
  };
}
