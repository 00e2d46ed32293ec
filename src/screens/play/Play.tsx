import { useEffect, useState } from 'react';
import { Redirect } from 'wouter';
import { listingOf } from '@/games/registry';
import { AfterFirstFrame, Lagging } from '@/games/shared/later';
import { LinkingContext } from '@/games/shared/link/linking-context';
import { playPath } from '@/games/shared/paths';
import { WaitingRoll } from '@/games/shared/sheet/WaitingRoll';
import { useWakeLock } from '@/pwa/wake-lock';
import type { SheetId } from '@/rules/core/ids';
import { faultsOf } from '@/rules/core/sheet/reading';
import { hostSheet } from '@/rules/core/sheet/sheet';
import { listed } from '@/rules/core/words';
import { lazyComponent } from '@/stores/chunk';
import { useLink } from '@/stores/links';
import { changeSettings, useSettings } from '@/stores/settings';
import { useGameState } from '@/stores/sheets';
import { InGame } from '../InGame';
import { DamageNote } from '../rescue';
import { PlaySettings } from '../settings/PlaySettings';
import { Header } from './Header';
import { History } from './History';
import { Navigation } from './Navigation';
import { type Place } from './place';
import { Questions } from './Questions';
import { TableParty, TableRoll } from './TableTabs';
import { TurnStrip } from './TurnStrip';
import { UndoBar } from './UndoBar';

const Prompts = lazyComponent(async () => (await import('../link/Prompts')).Prompts);

function Tab({ place, tab }: { place: Place; tab: string }) {
  const { game, sheet, host } = place;
  const isTable = sheet.kind === 'table';
  switch (tab) {
    case 'sheet':
      return isTable ? (
        <TableParty {...place} />
      ) : (
        <>
          <AfterFirstFrame>
            <WaitingRoll id={sheet.id} />
          </AfterFirstFrame>
          <game.Sheet id={sheet.id} />
        </>
      );
    case 'roll':
      return isTable ? <TableRoll id={sheet.id} /> : <game.RollBuilder id={sheet.id} />;
    case 'encounter':
      return host.kind === 'table' ? (
        <game.Encounter id={host.id} />
      ) : (
        <game.SoloEncounter id={host.id} />
      );
    case 'history':
      return <History place={place} />;
    case 'settings':
      return <PlaySettings host={host} />;
    default:
      return tab === 'edit' && !isTable ? (
        <game.Editor id={sheet.id} />
      ) : (
        <Redirect to={playPath(sheet.id, 'sheet')} replace />
      );
  }
}

function Faults({ place: { game, sheet } }: { place: Place }) {
  // Describing a character parses it, which is when its faults are found.
  if (sheet.kind === 'character') game.describe(sheet);
  const faults = faultsOf(sheet);
  if (faults.length === 0) return null;
  return (
    <div className="p-3">
      <DamageNote>{`Part of this sheet cannot be read, and is shown as blank: ${listed(faults)}.`}</DamageNote>
    </div>
  );
}

function Shell({ place, tab }: { place: Place; tab: string }) {
  const link = useLink(place.host.id);
  const screen = `${place.sheet.id}/${tab}`;
  useWakeLock(useSettings((settings) => settings.staysAwake));
  useEffect(() => void changeSettings({ lastGame: place.host.game }), [place.host.game]);
  return (
    <div className="flex h-dvh flex-col-reverse safe-area lg:flex-row print:block print:h-auto">
      <Navigation id={place.sheet.id} tab={tab} />
      <div className="flex min-h-0 min-w-0 flex-1 flex-col print:block">
        <Lagging scope={screen}>
          <Header place={place} tab={tab} />
        </Lagging>
        {link && tab !== 'encounter' && <TurnStrip place={place} link={link} />}
        <main
          key={screen}
          className="relative min-h-0 flex-1 scroll-pt-12 overflow-y-auto print:overflow-visible"
        >
          <Faults place={place} />
          <Tab place={place} tab={tab} />
        </main>
        {tab !== 'edit' && (
          <footer>
            <ul
              aria-label="From the table"
              aria-live="polite"
              className="max-h-[40dvh] overflow-y-auto bg-panel"
            >
              <AfterFirstFrame>
                <Lagging scope={screen}>
                  {place.host.kind === 'table' && <Questions place={place} tab={tab} />}
                </Lagging>
              </AfterFirstFrame>
              {link && <Prompts game={place.game} link={link} />}
            </ul>
            <UndoBar place={place} tab={tab} />
          </footer>
        )}
      </div>
    </div>
  );
}

export function Play({ id, tab }: { id: SheetId; tab: string }) {
  const { sheets } = useGameState();
  const sheet = sheets.get(id);
  const host = hostSheet(sheets, id);
  const listing = listingOf(sheet?.game);
  const isPlayable = sheet?.kind === 'character' || sheet?.kind === 'table';
  const [lastHost, setLastHost] = useState(host?.id);
  if (host && host.id !== lastHost) setLastHost(host.id);

  // A character who is taken away by their player must not take the GM's screen with them.
  if (!sheet && lastHost && sheets.has(lastHost))
    return <Redirect to={playPath(lastHost, 'encounter')} replace />;
  if (!isPlayable || !host || !listing || sheet.binned || host.binned)
    return <Redirect to="/" replace />;
  return (
    <InGame listing={listing}>
      {(game) => (
        <LinkingContext value={game.linking}>
          <Shell place={{ game, sheet, host }} tab={tab} />
        </LinkingContext>
      )}
    </InGame>
  );
}
