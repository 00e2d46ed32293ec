import type { ActionContext, SheetState } from '../action/action';
import type { SheetId } from '../ids';
import type { Placed } from '../sheet/define-sheet';
import type { Named, NamedSheet } from '../sheet/schema';
import { ask, putRequest, requestsAt } from './requests';

// Help between linked phones. One asks, the other agrees and pays, and the help waits for the asker's next roll.

type Asker = Named & Placed;

/** `what` holds who asks, so that the help can be sent back. */
export const askForHelp = (asker: Asker, ally: NamedSheet) =>
  ask(asker.id, `Asked ${ally.name} for help`, [
    { kind: 'help-wanted', to: ally.id, from: asker.name, what: asker.id, endsOnRollBy: asker.id },
  ]);

export const sendHelp = (context: ActionContext, helper: Asker, to: SheetId, amount: number) =>
  putRequest(context, helper.log, {
    kind: 'help',
    to,
    from: helper.name,
    amount,
    endsOnRollBy: to,
  });

export const helpFor = (gameState: SheetState, { id, log }: Placed) =>
  requestsAt(gameState, log).filter(({ kind, to }) => kind === 'help' && to === id);
