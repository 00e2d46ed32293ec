import { Eye } from 'lucide';
import { EncounterLayout } from '@/games/shared/encounter/EncounterLayout';
import { PlainScenes } from '@/games/shared/encounter/PlainScenes';
import { SessionButton } from '@/games/shared/encounter/SessionButton';
import { SoloLayout } from '@/games/shared/encounter/SoloLayout';
import { GmOnly } from '@/games/shared/link/GmOnly';
import { LatestRolls } from '@/games/shared/roll/LatestRolls';
import { Notes } from '@/games/shared/sheet/Notes';
import type { SheetId } from '@/rules/core/ids';
import { listed } from '@/rules/core/words';
import { characters } from '@/rules/witchgates/character/character';
import { scenes } from '@/rules/witchgates/gm/scenes';
import { spotlightAt } from '@/rules/witchgates/gm/spotlight';
import { newSession, tables } from '@/rules/witchgates/gm/table';
import { useIsPlayerDevice } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { useBound } from '@/widgets/forms/bind';
import { Dialog } from '@/widgets/layout/Dialog';
import { Aspects } from '../Aspects';
import { Concentration } from '../sheet/Tasks';
import { KIT, Opponents } from './Opponents';
import { Spotlight } from './Spotlight';
import { KnownTracks, Tracks } from './Tracks';

export function Encounter({ id }: { id: SheetId }) {
  const gameState = useGameState();
  const table = tables.get(gameState, id);
  const isPlayerDevice = useIsPlayerDevice(id);
  const forPlayers = useBound(false);
  const least = spotlightAt(gameState, table).filter(({ isLeast }) => isLeast);
  const top = (
    <div className="flex flex-wrap items-center gap-2">
      <p className="min-w-0 flex-1 basis-full text-sm text-soft sm:basis-60">
        {least.length > 0 ? 'Least spotlight so far: ' : 'The spotlight is evenly shared.'}
        <strong className="font-display text-accent sm:text-lg">
          {listed(least.map(({ name }) => name))}
        </strong>
      </p>
      <GmOnly table={id}>
        <Button icon={Eye} onClick={() => forPlayers.onChange(true)}>
          Players’ view
        </Button>
      </GmOnly>
      {forPlayers.value && (
        <Dialog title="Players’ view" isOpaque onClose={() => forPlayers.onChange(false)}>
          <div className="space-y-3">
            <KnownTracks table={table} />
            <Aspects host={table} isForPlayers />
          </div>
        </Dialog>
      )}
      <SessionButton begin={newSession(id)} />
    </div>
  );
  return (
    <EncounterLayout top={top}>
      <>
        <Spotlight table={table} />
        <Aspects host={table} />
      </>
      <>
        {isPlayerDevice ? <KnownTracks table={table} /> : <Tracks table={table} />}
        <Opponents table={table} />
        <PlainScenes kit={KIT} scenes={scenes} table={id} />
      </>
      <>
        <LatestRolls id={id} steps={() => null} />
        <Notes owner={id} />
      </>
    </EncounterLayout>
  );
}

export function SoloEncounter({ id }: { id: SheetId }) {
  const pc = characters.get(useGameState(), id);
  return (
    <SoloLayout
      pc={pc}
      newSession={newSession(id)}
      hint="The GM keeps the opponents and the tracks, and your rolls say when to tell them."
    >
      <Aspects host={pc} />
      <Concentration pc={pc} />
    </SoloLayout>
  );
}
