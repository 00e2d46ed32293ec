import { LogIn, Tv, User, UserPlus } from 'lucide';
import { useState } from 'react';
import { Redirect, useLocation } from 'wouter';
import { listingOf } from '@/games/registry';
import { displayPath, newCharacterPath, playPath } from '@/games/shared/paths';
import { readInvitation } from '@/link/codes';
import { relayAddress } from '@/link/relay';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { claim } from '@/rules/core/link/sharing';
import { nameOf, sheetsIn, type Sheet } from '@/rules/core/sheet/sheet';
import { takeSeat } from '@/rules/core/table/roster';
import { isPlayedOn, linkTable, useLink, useLinks, type Link } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { RowButton } from '@/widgets/buttons/Tile';
import { useCamera } from '@/widgets/codes/Scanner';
import { Hint } from '@/widgets/display/text';
import { Panel } from '@/widgets/layout/Panel';
import { dispatchIn } from '../dispatch-in';
import { Page } from '../Page';
import { CatchingUp } from './CatchingUp';
import { CodeInput, NEEDS_HTTPS, ShownCode } from './codes';
import { seatOf, type Seat } from './seats';

const SEATS: Record<Seat, string> = {
  own: 'Your seat',
  gm: 'A free seat',
  connected: '',
  away: 'Played on another phone, which is away. Take it only if that is yours.',
};

function Seats({ link, table }: { link: Link; table: Sheet }) {
  const [, navigate] = useLocation();
  const { sheets } = useGameState();
  const own = [...sheets.values()].filter(
    ({ id, log, kind, game, binned }) =>
      kind === 'character' && game === link.game && log === id && !binned,
  );
  const seated = sheetsIn(sheets, table.id, 'character').toSorted(
    (a, b) => Number(isPlayedOn(link, b)) - Number(isPlayedOn(link, a)),
  );

  const status = useLinks(({ statuses }) => statuses[link.table]);
  const seatFor = (sheet: Sheet) => seatOf(link, status, table, sheet);

  async function sit(sheet: Sheet) {
    const move =
      sheet.log === table.id ? claim(sheet.id, link.device) : takeSeat(sheet.id, table.id);
    const isSeated = sheet.log === table.id && isPlayedOn(link, sheet);
    if (isSeated || (await dispatchIn(link.game, () => move)))
      navigate(playPath(sheet.id, 'sheet'), { replace: true });
  }

  return (
    <Panel title={`Who sits at ${nameOf(table)}?`}>
      {own.map((sheet) => (
        <RowButton
          key={sheet.id}
          icon={LogIn}
          name={`Seat ${nameOf(sheet)}`}
          detail="From this phone. Their notes stay here."
          onClick={() => sit(sheet)}
        />
      ))}
      {seated
        .filter((sheet) => seatFor(sheet) !== 'connected')
        .map((sheet) => (
          <RowButton
            key={sheet.id}
            icon={User}
            name={`Play as ${nameOf(sheet)}`}
            detail={SEATS[seatFor(sheet)]}
            onClick={() => sit(sheet)}
          />
        ))}
      <RowButton
        icon={UserPlus}
        name="Make a new character"
        onClick={() => navigate(newCharacterPath(link.game, table.id))}
      />
      <RowButton
        icon={Tv}
        name="Be the table’s display"
        detail="For a TV or a spare tablet. It shows nothing secret."
        onClick={() => navigate(displayPath(table.id), { replace: true })}
      />
    </Panel>
  );
}

interface Joining {
  table: SheetId;
  /** For a direct link: the code to show the GM. */
  reply: string | null;
}

function Scan({ onJoining }: { onJoining: (joining: Joining) => void }) {
  const camera = useCamera();
  async function take(code: string) {
    const { via, ...terms } = readInvitation(code);
    if (!listingOf(terms.game))
      refuse('That table plays a game from a newer Tableside. Update the app.');
    const isRelayed = typeof via === 'string';
    const session = await linkTable({
      ...terms,
      role: 'player',
      relay: isRelayed ? relayAddress(via) : null,
    });
    onJoining({ table: terms.table, reply: isRelayed ? null : await session.reply(via) });
  }
  return (
    <Panel title="Scan the GM’s code">
      <Hint>The GM shows it with Link players, on their Encounter screen.</Hint>
      <CodeInput label="Or paste the invitation" camera={camera} take={take} />
    </Panel>
  );
}

function Connecting({
  joining: { table, reply },
  onBack,
}: {
  joining: Joining;
  onBack: () => void;
}) {
  const link = useLink(table);
  const status = useLinks(({ statuses }) => statuses[table]);

  const { sheets } = useGameState();
  const own = sheetsIn(sheets, table, 'character').find((each) => link && isPlayedOn(link, each));
  const isLive = status?.isSynced && status.peers.length > 0 && !status.catchingUp;
  const sheet = sheets.get(table);
  if (own && isLive) return <Redirect to={playPath(own.id, 'sheet')} replace />;
  if (link && sheet && isLive) return <Seats link={link} table={sheet} />;

  if (status?.catchingUp)
    return (
      <Panel title="Joining">
        <CatchingUp {...status.catchingUp} />
        <Hint>If the connection drops, it goes on from where it was.</Hint>
      </Panel>
    );
  const waiting =
    status?.isSynced && status.peers.length === 0
      ? 'Nobody is at that table yet. The GM’s app must be open, and the code must be their latest.'
      : 'Connecting…';
  return (
    <Panel title={reply === null ? 'Joining' : 'Now show this to the GM'}>
      {reply !== null && <ShownCode label="Your reply" code={reply} />}
      <p role="status" className="text-sm text-soft">
        {status?.refusal ??
          (reply === null ? waiting : 'You must both be on the same Wi-Fi or hotspot.')}
      </p>
      <Button onClick={onBack}>Scan another code</Button>
    </Panel>
  );
}

export function Join() {
  const [joining, setJoining] = useState<Joining | null>(null);
  return (
    <Page title="Join a table">
      <div className="mx-auto max-w-lg p-3">
        {!isSecureContext && <p role="alert">{NEEDS_HTTPS}</p>}
        {isSecureContext &&
          (joining ? (
            <Connecting joining={joining} onBack={() => setJoining(null)} />
          ) : (
            <Scan onJoining={setJoining} />
          ))}
      </div>
    </Page>
  );
}
