import type { Linking } from '@/games/game';
import { Act } from '@/games/shared/acting';
import { HelpPrompts } from '@/games/shared/link/HelpPrompts';
import { Prompt, PutAside } from '@/games/shared/link/Prompt';
import type { SheetId } from '@/rules/core/ids';
import { answering, type TableRequest } from '@/rules/core/link/requests';
import { characters, type Character } from '@/rules/witchgates/character/character';
import { fullestRows, lendNotch } from '@/rules/witchgates/character/miss-fortune';
import {
  completeOrder,
  paymentsAsked,
  paymentsPutOff,
  putOffPayment,
} from '@/rules/witchgates/character/orders';
import { basisCalled, callsFor } from '@/rules/witchgates/check/calls';
import { setupOf } from '@/rules/witchgates/check/setup';
import { ATTRIBUTES } from '@/rules/witchgates/terms';
import { useGameState } from '@/stores/sheets';
import { HARMS, MeetHarm } from './MeetHarm';
import { useRollDraft } from './roll/draft';

function Payment({ pc, request }: { pc: Character; request: TableRequest }) {
  const order = pc.orders.find(({ id }) => id === request.what);
  return (
    order && (
      <Prompt
        text={`${request.from} has done “${order.name}”, and asks ${pc.name} for ${order.reward}`}
      >
        <Act look="primary" action={answering(completeOrder(pc.id, order.id), pc.log, request)}>
          Pay {order.reward}
        </Act>
        <Act action={putOffPayment(pc, order, request)}>Not yet</Act>
      </Prompt>
    )
  );
}

function PutOff({ pc, request }: { pc: Character; request: TableRequest }) {
  const order = pc.orders.find(({ id }) => id === request.what);
  return (
    order && (
      <Prompt
        text={`${request.from} will not pay for “${order.name}” yet`}
        detail="Ask again later, or call the order off."
      >
        <PutAside table={pc.log} request={request} />
      </Prompt>
    )
  );
}

function Prompts({ id }: { id: SheetId }) {
  const gameState = useGameState();
  const pc = characters.get(gameState, id);
  const [row = ATTRIBUTES[0]] = fullestRows(pc, 1);
  const asked = paymentsAsked(gameState, pc).filter(({ to }) => to === id);
  return (
    <>
      <HelpPrompts
        pc={pc}
        offer="Lend a miss-fortune"
        give={(asker) => lendNotch(id, row, asker)}
        describe={() => 'one more die'}
      />
      {asked.map((request) => (
        <Payment key={request.id} pc={pc} request={request} />
      ))}
      {paymentsPutOff(gameState, pc).map((request) => (
        <PutOff key={request.id} pc={pc} request={request} />
      ))}
    </>
  );
}

export const linking: Linking = {
  calls: (gameState, table) => callsFor(characters.inLog(gameState, table)),
  hindrance: 'Cut',
  useCall(id) {
    const pc = characters.get(useGameState(), id);
    const { open } = useRollDraft(id);
    return (call, cut) => open({ setup: setupOf({ basis: basisCalled(pc, call), cut }) });
  },
  harms: HARMS,
  respondTo: () => MeetHarm,
  Prompts,
};
