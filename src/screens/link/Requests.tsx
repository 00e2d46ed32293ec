import { Dices, HeartCrack, X } from 'lucide';
import { useEffect, useRef, useState } from 'react';
import type { Linking } from '@/games/game';
import { Act } from '@/games/shared/acting';
import { Prompt, PutAside } from '@/games/shared/link/Prompt';
import type { SheetId } from '@/rules/core/ids';
import { latestRollOf } from '@/rules/core/journal/thread';
import {
  answering,
  ask,
  requestsAt,
  secretOf,
  type TableRequest,
} from '@/rules/core/link/requests';
import { nameOf, sheetsIn, type Sheet } from '@/rules/core/sheet/sheet';
import { capitalise, dotted } from '@/rules/core/words';
import { dispatch, useRules } from '@/stores/dispatch';
import { useLatestRolls, useThread } from '@/stores/history';
import { isPlayedOn, type Link } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Button, IconButton } from '@/widgets/buttons/Button';

interface RequestProps {
  linking: Linking;
  sheet: Sheet;
  request: TableRequest;
}

function RollPrompt({ linking, sheet, request }: RequestProps) {
  const { useCall } = linking;
  const answer = useCall(sheet.id);
  const verb = request.against ? 'rolls against' : 'calls on';
  const hindrance = !!request.amount && `${linking.hindrance ?? ''} ${request.amount}`;
  const what = dotted(capitalise(request.what), hindrance);
  return (
    <Prompt text={`${request.from} ${verb} ${nameOf(sheet)}: ${what}`}>
      <Button look="primary" icon={Dices} onClick={() => answer(request.what, request.amount ?? 0)}>
        Set up the roll
      </Button>
      <PutAside table={sheet.log} request={request} />
    </Prompt>
  );
}

/** A GM's device from before attempts sends harm as a request. Taking it makes it an attempt. */
function HarmPrompt({ linking: { harms }, sheet, request }: RequestProps) {
  const harm = { kind: request.what, amount: request.amount ?? 0, type: '', isDirect: false };
  const sending = harms.send(sheet.log, [{ id: sheet.id, name: nameOf(sheet) }], harm);
  return (
    <Prompt
      text={`${request.from} sends ${nameOf(sheet)} ${dotted(request.amount?.toString(), request.what)}`}
    >
      <Act look="primary" icon={HeartCrack} action={answering(sending, sheet.log, request)}>
        Take it
      </Act>
      <PutAside table={sheet.log} request={request} />
    </Prompt>
  );
}

/** After an opposed roll with no other side yet: one tap asks the rival's phone. */
function AskRival({ linking, link, sheet }: Omit<RequestProps, 'request'> & { link: Link }) {
  const gameState = useGameState();
  const [thread] = useLatestRolls(sheet.id, 1) ?? [];
  const [passed, setPassed] = useState('');
  const roll = thread && latestRollOf(thread);
  const what = roll?.actor === sheet.id && linking.opposed?.callFor(roll);
  const rivals = sheetsIn(gameState.sheets, link.table, 'character').filter(
    (each) => !isPlayedOn(link, each),
  );
  if (
    !roll ||
    !what ||
    rivals.length === 0 ||
    passed === roll.id ||
    requestsAt(gameState, link.table).some(({ against }) => against === roll.thread)
  )
    return null;
  const request = {
    kind: 'roll',
    from: nameOf(sheet),
    device: link.device,
    what,
    against: roll.thread,
  };
  return (
    <Prompt text="Is it against a player? Ask them to roll, or type their result in.">
      {rivals.map((rival) => (
        <Act
          key={rival.id}
          aria-label={`Ask ${nameOf(rival)}`}
          action={ask(sheet.id, `Asked ${nameOf(rival)} to roll`, [
            { ...request, to: rival.id, endsOnRollBy: rival.id },
          ])}
        >
          {nameOf(rival)}
        </Act>
      ))}
      <IconButton icon={X} label="No rival" onClick={() => setPassed(roll.id)} />
    </Prompt>
  );
}

export function Requests({ linking, link, sheet }: Omit<RequestProps, 'request'> & { link: Link }) {
  const requests = requestsAt(useGameState(), link.table).filter(
    ({ to, answer }) => to === sheet.id && answer === null,
  );
  return (
    <>
      {requests.map((request) => {
        const Shown =
          request.kind === 'roll' ? RollPrompt : request.kind === 'harm' ? HarmPrompt : null;
        return (
          Shown && <Shown key={request.id} linking={linking} sheet={sheet} request={request} />
        );
      })}
      {linking.opposed && <AskRival linking={linking} link={link} sheet={sheet} />}
      {linking.Prompts && <linking.Prompts id={sheet.id} />}
    </>
  );
}

/** The asker's device judges an answer, since only it has the secret number, or made the first roll. */
export function FollowUp({
  linking,
  table,
  request,
}: {
  linking: Linking;
  table: SheetId;
  request: TableRequest;
}) {
  const rules = useRules();
  const secret = secretOf(useGameState(), request);
  const [answer, own] = [useThread(request.answer), useThread(request.against)].map((thread) =>
    thread?.rolls.find(({ kind }) => kind === rules.check.kind),
  );
  const hasTried = useRef(false);

  useEffect(() => {
    // While the player may still reroll, there is nothing to judge.
    if (!answer || answer.awaits === 'option' || hasTried.current) return;
    const move = own
      ? linking.opposed?.settle(own, answer)
      : secret !== undefined && linking.judge?.(answer, secret);
    hasTried.current = !!move;
    if (move) void dispatch(rules, answering(move, table, request));
  });
  return null;
}
