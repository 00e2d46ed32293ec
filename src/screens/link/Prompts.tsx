import { useState } from 'react';
import type { Game } from '@/games/game';
import { Act } from '@/games/shared/acting';
import { Prompt } from '@/games/shared/link/Prompt';
import type { Status } from '@/link/session';
import { isAimedAt } from '@/rules/core/attempt/awaiting';
import { unique } from '@/rules/core/collections';
import type { ThreadId } from '@/rules/core/ids';
import { byOrder, mention, rollersOf, type Thread } from '@/rules/core/journal/thread';
import { requestsAt } from '@/rules/core/link/requests';
import { tableChanges, toldTheGm } from '@/rules/core/link/sharing';
import { plural } from '@/rules/core/numbers';
import { nameOf, sheetsIn, type Sheet } from '@/rules/core/sheet/sheet';
import { listed } from '@/rules/core/words';
import { useLiveIds } from '@/stores/history';
import { isOutdated, isPlayedOn, useLinks, type Link } from '@/stores/links';
import { useGameState, useParty } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { CLASH_NOTE, describeThread } from '@/widgets/rolls/wording';
import { FollowUp, Requests } from './Requests';
import { mustUpdate } from './seats';

function Waiting({ link, status }: { link: Link; status: Status }) {
  const tellable = status.waiting.filter((entry) => tableChanges(entry).length > 0);
  const live = useLiveIds(tellable.map(({ id }) => id));
  if (
    link.role === 'gm' ||
    status.waiting.length === 0 ||
    status.peers.some(({ role }) => role === 'gm')
  )
    return null;
  const untold = tellable.filter(({ id }) => live?.includes(id));
  if (untold.length === 0)
    return (
      <Prompt
        text={`Waiting to send: ${plural(unique(status.waiting.map(({ action }) => action)).length, 'change')}`}
      />
    );
  return untold.map((entry) => {
    const what = listed(tableChanges(entry).map(({ text }) => text));
    return (
      <Prompt key={entry.id} text={`Waiting to send: ${what}`}>
        <Act aria-label={`I told the GM: ${what}`} action={toldTheGm(entry)}>
          I told the GM
        </Act>
      </Prompt>
    );
  });
}

/** Whether another device's move did something to one of these characters, or began or ended a fight. */
function concerns(thread: Thread, own: readonly Sheet[]): boolean {
  const { actor, type, changes } = thread;
  // Whose turn it is shows at the top of the screen.
  if (type === 'turn') return false;
  const isAboutUs = own.some(
    (sheet) =>
      [actor, ...rollersOf(thread)].includes(sheet.id) ||
      changes.some(({ who }) => who === nameOf(sheet)),
  );
  return isAboutUs || type === 'combat' || (type === 'claim' && own.length === 0);
}

/** One at a time, newest first, so that it never crowds the sheet. */
function News({ link, status, own }: { link: Link; status: Status; own: readonly Sheet[] }) {
  const [read, setRead] = useState<string[]>([]);
  const news = status.news.filter(
    ({ undone, type, device }) => !undone && type !== 'request' && device !== link.device,
  );
  const latestFight = news.findLast(({ type }) => type === 'combat');
  // An attempt on one of ours has a prompt of its own.
  const [thread, ...earlier] = news
    .toSorted((a, b) => byOrder(b, a))
    .filter(
      (each) =>
        concerns(each, own) &&
        (each.type !== 'combat' || each === latestFight) &&
        !own.some(({ id }) => isAimedAt(each, id)) &&
        !read.includes(each.order),
    );
  if (!thread) return null;
  const changes = thread.changes.filter(({ who }) => own.some((sheet) => nameOf(sheet) === who));
  return (
    <Prompt text={describeThread({ ...thread, changes }, '')}>
      <Button onClick={() => setRead([...read, thread.order])}>
        Got it{earlier.length > 0 && `, ${earlier.length} more`}
      </Button>
    </Prompt>
  );
}

/** A move of this device's that was set aside when the devices met again. */
function Clashes({ link, status }: { link: Link; status: Status }) {
  const [read, setRead] = useState<ThreadId[]>([]);
  return status.news
    .filter(({ id, clashed, device }) => clashed && device === link.device && !read.includes(id))
    .map((thread) => (
      <Prompt key={thread.id} text={`${mention(thread)}. ${CLASH_NOTE}`}>
        <Button onClick={() => setRead([...read, thread.id])}>Got it</Button>
      </Prompt>
    ));
}

function Outdated({ link, status }: { link: Link; status: Status }) {
  const party = useParty(link.table);
  const [read, setRead] = useState<string[]>([]);
  return status.peers
    .filter((peer) => isOutdated(peer) && peer.role !== link.role && !read.includes(peer.device))
    .map((peer) => (
      <Prompt key={peer.device} text={mustUpdate(peer, party)}>
        <Button onClick={() => setRead([...read, peer.device])}>Got it</Button>
      </Prompt>
    ));
}

/** All that the other devices want this one to see, just above the thumb. */
export function Prompts({ game: { linking }, link }: { game: Game; link: Link }) {
  const gameState = useGameState();
  const status = useLinks(({ statuses }) => statuses[link.table]);
  const own = sheetsIn(gameState.sheets, link.table, 'character').filter((sheet) =>
    isPlayedOn(link, sheet),
  );
  const answered = requestsAt(gameState, link.table).filter(
    ({ device, answer }) => device === link.device && answer !== null,
  );
  return (
    <>
      {own.map((sheet) => (
        <Requests key={sheet.id} linking={linking} link={link} sheet={sheet} />
      ))}
      {answered.map((request) => (
        <FollowUp key={request.id} linking={linking} table={link.table} request={request} />
      ))}
      {status && link.role === 'player' && <News link={link} status={status} own={own} />}
      {!!status?.catchingUp?.done && (
        <Prompt text={`Catching up: ${Math.floor(100 * status.catchingUp.done)}%`} />
      )}
      {status && <Outdated link={link} status={status} />}
      {status && <Clashes link={link} status={status} />}
      {status && <Waiting link={link} status={status} />}
    </>
  );
}
