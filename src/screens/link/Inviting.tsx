import { Server, Wifi } from 'lucide';
import { useEffect, useState } from 'react';
import { newKey } from '@/link/keys';
import { ownRelay, relayAddress } from '@/link/relay';
import type { Session } from '@/link/session';
import type { Sheet } from '@/rules/core/sheet/sheet';
import { linkTable, useLinks, type Link } from '@/stores/links';
import { showAlert } from '@/stores/notices';
import { saveOrSay } from '@/stores/saving';
import { Button } from '@/widgets/buttons/Button';
import { RowButton } from '@/widgets/buttons/Tile';
import { useCamera } from '@/widgets/codes/Scanner';
import { Hint } from '@/widgets/display/text';
import { TextField } from '@/widgets/forms/fields';
import { Form } from '@/widgets/forms/Form';
import { CodeInput, ShownCode } from './codes';

type Invite = Awaited<ReturnType<Session['invite']>>;

/** `isReady` holds a direct one back until the camera has opened, which lets a browser use real addresses. */
function useInvite(session: Session, isReady: boolean, round: number) {
  const [invite, setInvite] = useState<Invite | null>(null);
  useEffect(() => {
    if (isReady)
      session
        .invite()
        .then(setInvite, (error: unknown) =>
          showAlert(error instanceof Error ? error.message : String(error)),
        );
  }, [session, isReady, round]);
  return invite;
}

function RelayInvitation({ session }: { session: Session }) {
  const invite = useInvite(session, true, 0);
  return (
    <>
      <Hint>Each player taps Join a table and scans this, once for the whole campaign.</Hint>
      {invite && <ShownCode label="Invitation" code={invite.code} />}
    </>
  );
}

function DirectInvitation({ session }: { session: Session }) {
  const camera = useCamera();
  const [round, setRound] = useState(0);
  const invite = useInvite(session, camera !== undefined, round);
  async function take(code: string) {
    await invite?.accept?.(code);
    setRound(round + 1);
  }
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <div className="space-y-2">
        <Hint>1. One player taps Join a table, and scans this.</Hint>
        {invite && <ShownCode label="Invitation" code={invite.code} />}
      </div>
      <div className="space-y-2">
        <Hint>2. Scan their reply. A new code then appears for the next.</Hint>
        <CodeInput key={round} label="Or paste their reply" camera={camera} take={take} />
      </div>
    </div>
  );
}

export function Inviting({ link }: { link: Link }) {
  const session = useLinks(({ sessions }) => sessions[link.table]);
  if (!session) return null;
  return link.relay === null ? (
    <DirectInvitation session={session} />
  ) : (
    <RelayInvitation session={session} />
  );
}

/** The GM's first step. */
export function ChooseWay({ table }: { table: Sheet }) {
  const [address, setAddress] = useState('');
  useEffect(() => void ownRelay().then((own) => own && setAddress((typed) => typed || own)), []);
  const start = (relay: () => string | null) =>
    saveOrSay(async () =>
      linkTable({ table: table.id, game: table.game, role: 'gm', key: newKey(), relay: relay() }),
    );
  return (
    <>
      <Hint>
        Tracks and rolls become live on every device. Your adversaries, preparation and notes stay
        on this one.
      </Hint>
      <RowButton
        icon={Wifi}
        name="Link directly"
        detail="Same Wi-Fi or hotspot, with no internet. Swap codes with each player, each time you play."
        onClick={() => start(() => null)}
      />
      <Form onSubmit={() => start(() => relayAddress(address))} className="space-y-2">
        <TextField
          label="Relay address"
          inputMode="url"
          autoCapitalize="off"
          placeholder="https://table.example.org"
          maxLength={300}
          value={address}
          onChange={setAddress}
        />
        <Button type="submit" icon={Server} className="w-full">
          Link through the relay
        </Button>
      </Form>
      <Hint>
        A relay is a small server of your own. With one, players scan once, reconnect by themselves,
        and can play from anywhere.
      </Hint>
    </>
  );
}
