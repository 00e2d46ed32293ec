import { CloudCheck, RefreshCw, ScanLine, Settings } from 'lucide';
import { useDeferredValue } from 'react';
import { GAMES } from '@/games/registry';
import { useOffline } from '@/pwa/service-worker';
import { plural } from '@/rules/core/numbers';
import { chunk } from '@/stores/chunk';
import { useGameState, useSheetsStore } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { ButtonLink, IconLink } from '@/widgets/buttons/ButtonLink';
import { Glyph } from '@/widgets/display/Glyph';
import { InstallNote } from '../InstallNote';
import { DamageNote } from '../rescue';
import { GameCard } from './GameCard';

function OfflineNote() {
  const { isReady, update } = useOffline();
  if (update) {
    return (
      <Button icon={RefreshCw} onClick={update}>
        Update to the new version
      </Button>
    );
  }
  return (
    <p className="text-sm text-soft">
      {isReady && (
        <strong className="flex items-center gap-1.5 text-green">
          <Glyph icon={CloudCheck} className="size-4" /> Ready to play offline
        </strong>
      )}
      Characters are kept on this device, and nowhere else. To bring yours from another, import its
      backup in Settings.
    </p>
  );
}

/** As many as a phone shows. The rest follow in the next frame. */
const FIRST_GAMES = GAMES.slice(0, 2);

const holdings = chunk(() => import('./Holdings'));

function Held({ part }: { part: 'Roster' | 'BackupReminder' | 'Bin' | 'LastChange' }) {
  const Part = holdings.useLoaded()?.[part];
  return Part && <Part />;
}

export function Home() {
  const damaged = useSheetsStore((state) => state.damaged);
  const games = useDeferredValue(GAMES, FIRST_GAMES);
  const isFirstVisit = useGameState().sheets.size === 0;
  return (
    <div className="flex h-dvh flex-col safe-area">
      <title>Tableside</title>
      <main className="relative min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto max-w-4xl space-y-5 p-4">
          <div className="flex items-center gap-3">
            <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" className="size-12" />
            <h1 className="flex-1 text-[min(1.875rem,11vw)]">Tableside</h1>
            <IconLink href="/settings" icon={Settings} label="Settings" />
          </div>
          {isFirstVisit && (
            <p className="font-display text-xl leading-snug text-soft md:text-2xl">
              Your sheet, your dice and the GM’s table.{' '}
              <span className="text-ink">
                Quicker than a pencil, with no account and no signal.
              </span>
            </p>
          )}
          {isFirstVisit && <InstallNote />}
          {damaged > 0 && (
            <DamageNote>{`${plural(damaged, 'stored sheet is', 'stored sheets are')} damaged.`}</DamageNote>
          )}
          {!isFirstVisit && (
            <>
              <Held part="Roster" />
              <Held part="BackupReminder" />
            </>
          )}
          <ButtonLink href="/join" icon={ScanLine} className="w-full">
            Join a table
          </ButtonLink>
          <section aria-label="Games" className="grid grid-cols-1 gap-3 md:grid-cols-2">
            {games.map((listing) => (
              <GameCard key={listing.id} listing={listing} />
            ))}
          </section>
          {!isFirstVisit && <Held part="Bin" />}
          <OfflineNote />
          {!isFirstVisit && <InstallNote />}
        </div>
      </main>
      {!isFirstVisit && <Held part="LastChange" />}
    </div>
  );
}
