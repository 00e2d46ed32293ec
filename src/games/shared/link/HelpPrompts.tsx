import { Send } from 'lucide';
import type { Move } from '@/rules/core/action/move';
import { toSheetId, type SheetId } from '@/rules/core/ids';
import { askForHelp, helpFor } from '@/rules/core/link/helping';
import { answering, requestsAt } from '@/rules/core/link/requests';
import type { Placed } from '@/rules/core/sheet/define-sheet';
import type { Named, NamedSheet } from '@/rules/core/sheet/schema';
import { useGameState } from '@/stores/sheets';
import { Act } from '../acting';
import { Prompt, PutAside } from './Prompt';

interface HelpPromptsProps {
  pc: Named & Placed;
  /** The button that agrees, with its cost. */
  offer: string;
  give: (asker: SheetId) => Move;
  describe: (amount: number) => string;
}

export function HelpPrompts({ pc, offer, give, describe }: HelpPromptsProps) {
  const gameState = useGameState();
  const wanted = requestsAt(gameState, pc.log).filter(
    ({ kind, to }) => kind === 'help-wanted' && to === pc.id,
  );
  return (
    <>
      {wanted.map((request) => (
        <Prompt key={request.id} text={`${request.from} asks for ${pc.name}’s help`}>
          <Act look="primary" action={answering(give(toSheetId(request.what)), pc.log, request)}>
            {offer}
          </Act>
          <PutAside table={pc.log} request={request} />
        </Prompt>
      ))}
      {helpFor(gameState, pc).map((request) => (
        <Prompt
          key={request.id}
          text={`${request.from} helps: ${describe(request.amount ?? 0)} on your next roll`}
        >
          <PutAside table={pc.log} request={request} />
        </Prompt>
      ))}
    </>
  );
}

/** An ally on a linked phone pays for their own help, so they are asked. */
export function AskForHelp({ pc, ally }: { pc: Named & Placed; ally: NamedSheet }) {
  const isAsked = requestsAt(useGameState(), pc.log).some(
    ({ kind, to, what }) => kind === 'help-wanted' && to === ally.id && what === pc.id,
  );
  return (
    <Act icon={Send} disabled={isAsked} action={askForHelp(pc, ally)}>
      {isAsked ? 'Waiting for' : 'Ask'} {ally.name}
    </Act>
  );
}
