import { KeyRound, LogOut, ScanLine, Undo2, Unlink } from 'lucide';
import { useLocation } from 'wouter';
import { newKey } from '@/link/keys';
import type { Status } from '@/link/session';
import { unique } from '@/rules/core/collections';
import { claim } from '@/rules/core/link/sharing';
import { plural } from '@/rules/core/numbers';
import { nameOf, sheetsIn, type Sheet } from '@/rules/core/sheet/sheet';
import { takeSeat } from '@/rules/core/table/roster';
import { listed } from '@/rules/core/words';
import { useDispatch } from '@/stores/dispatch';
import {
  isOutdated,
  isPlayedOn,
  linkTable,
  reconnect,
  unlink,
  useLink,
  useLinks,
  type Link,
} from '@/stores/links';
import { saveOrSay } from '@/stores/saving';
import { useGameState, useParty } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { RowButton } from '@/widgets/buttons/Tile';
import { Badge } from '@/widgets/display/text';
import { Dialog } from '@/widgets/layout/Dialog';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { ListRow } from '@/widgets/layout/ListRow';
import { NEEDS_HTTPS } from './codes';
import { ChooseWay, Inviting } from './Inviting';
import { mustUpdate, seatOf, type Seat } from './seats';

function describeConnection({ role, relay }: Link, status: Status | undefined): string {
  const hasGm = status?.peers.some((peer) => peer.role === 'gm');
  if (status?.refusal) return status.refusal;
  if (relay !== null && !status?.isSynced)
    return 'The relay is out of reach. Play goes on, and catches up when it is back.';
  if (role === 'gm') return `${plural(status?.peers.length ?? 0, 'device')} connected.`;
  if (hasGm) return 'Connected to the GM.';
  return relay === null
    ? 'Not connected. Play goes on, and catches up when you pair again.'
    : 'The GM is not connected. If they changed the key, scan their new code.';
}

const SEATS: Record<Seat, [words: string, hue: string]> = {
  own: ['On this device', 'text-soft'],
  gm: ['With the GM', 'text-soft'],
  connected: ['Connected', 'text-green'],
  away: ['Away', 'text-amber'],
};

function Presence({ link }: { link: Link }) {
  const status = useLinks(({ statuses }) => statuses[link.table]);
  const { sheets } = useGameState();
  const party = sheetsIn(sheets, link.table, 'character');
  const waiting = unique(status?.waiting.map(({ action }) => action) ?? []).length;
  const stateOf = (sheet: Sheet) => SEATS[seatOf(link, status, sheets.get(link.table), sheet)];
  return (
    <section aria-label="Who is connected" className="space-y-1.5">
      <p aria-live="polite" className="text-sm">
        {describeConnection(link, status)}{' '}
        {waiting > 0
          ? `${plural(waiting, 'change')} waiting to send.`
          : 'Nothing is waiting to send.'}
      </p>
      {status?.refusal && <Button onClick={() => reconnect(link)}>Try again</Button>}
      {party.map((sheet) => (
        <ListRow key={sheet.id} name={nameOf(sheet)}>
          <Badge hue={stateOf(sheet)[1]}>{stateOf(sheet)[0]}</Badge>
        </ListRow>
      ))}
      {status?.peers.filter(isOutdated).map((peer) => (
        <p key={peer.device} className="text-sm text-red">
          {mustUpdate(peer, party)}
        </p>
      ))}
      {status?.problems.map((problem) => (
        <p key={problem} className="text-sm text-red">
          {problem}
        </p>
      ))}
    </section>
  );
}

function GmOptions({ link }: { link: Link }) {
  return (
    <Disclosure summary="Remove a device, or stop">
      <RowButton
        icon={KeyRound}
        name="Change the key"
        detail="Shuts out every device. Those who stay must scan again."
        onClick={() => saveOrSay(() => linkTable({ ...link, key: newKey() }))}
      />
      <RowButton
        icon={Unlink}
        name="Stop linking"
        detail="Everything stays on this device."
        onClick={() => unlink(link)}
      />
    </Disclosure>
  );
}

function PlayerOptions({ link }: { link: Link }) {
  const dispatch = useDispatch();
  const [, navigate] = useLocation();
  const own = useParty(link.table).filter((sheet) => isPlayedOn(link, sheet));
  const gm = useGameState().sheets.get(link.table)?.device ?? '';
  async function giveBack() {
    if (await dispatch(...own.map(({ id }) => claim(id, gm)))) navigate('/join');
  }
  async function leave() {
    if (own.length > 0 && !(await dispatch(...own.map(({ id }) => takeSeat(id, null))))) return;
    navigate('/');
    await useLinks.getState().sessions[link.table]?.flush();
    await unlink(link);
  }
  return (
    <>
      <RowButton
        icon={ScanLine}
        name="Scan the GM’s code"
        detail="To pair again, or after a new key"
        onClick={() => navigate('/join')}
      />
      {own.length > 0 && (
        <RowButton
          icon={Undo2}
          name="Give the seat back"
          detail="The character stays at the table, with the GM."
          onClick={giveBack}
        />
      )}
      <RowButton
        icon={LogOut}
        name="Leave the table"
        detail={
          own.length > 0
            ? `${listed(own.map(nameOf))} goes with you, and stays on this phone.`
            : 'You can join again with the invitation.'
        }
        onClick={leave}
      />
    </>
  );
}

export function LinkDialog({ table, onClose }: { table: Sheet; onClose: () => void }) {
  const link = useLink(table.id);
  return (
    <Dialog
      title={link?.role === 'player' ? nameOf(table) : 'Link players'}
      isWide={link?.role === 'gm' && link.relay === null}
      onClose={onClose}
    >
      <div className="space-y-3">
        {!isSecureContext && <p role="alert">{NEEDS_HTTPS}</p>}
        {isSecureContext && !link && <ChooseWay table={table} />}
        {link?.role === 'gm' && <Inviting link={link} />}
        {link && <Presence link={link} />}
        {link && (link.role === 'gm' ? <GmOptions link={link} /> : <PlayerOptions link={link} />)}
      </div>
    </Dialog>
  );
}
