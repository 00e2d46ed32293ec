import { clsx } from 'clsx';
import { Gift as GiftIcon } from 'lucide';
import { useState } from 'react';
import { Act, ActTrack } from '@/games/shared/acting';
import { EncounterLayout } from '@/games/shared/encounter/EncounterLayout';
import { SessionButton } from '@/games/shared/encounter/SessionButton';
import { GmOnly } from '@/games/shared/link/GmOnly';
import { LatestRolls } from '@/games/shared/roll/LatestRolls';
import { NextSteps } from '@/games/shared/roll/NextSteps';
import { Notes } from '@/games/shared/sheet/Notes';
import type { SheetId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { characters } from '@/rules/daggerheart/character/character';
import { adjustFear } from '@/rules/daggerheart/character/tracks';
import { newSession, startingFear, takeStartingFear } from '@/rules/daggerheart/gm/session';
import { moveSpotlight } from '@/rules/daggerheart/gm/spotlight';
import { tables, type Table } from '@/rules/daggerheart/gm/table';
import { isWrittenDamage } from '@/rules/daggerheart/harm/damage-roll';
import { useDispatch } from '@/stores/dispatch';
import { useIsPlayerDevice, useIsRemote } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Segments } from '@/widgets/forms/Segments';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { FEAR } from '../looks';
import { ROLL_KIT } from '../roll/kit';
import { Adversaries } from './Adversaries';
import { Countdowns } from './Countdowns';
import { HeardRoll } from './HeardRoll';
import { GiveForm, Prepare } from './lazy';
import { Party } from './Party';
import { Scenes } from './Scenes';

const SPOTLIGHTS = [
  { id: 'players', label: 'Players’ spotlight' },
  { id: 'gm', label: 'GM’s spotlight' },
] as const;

function TableControls({ table, className }: { table: Table; className: string }) {
  const dispatch = useDispatch();
  const fear = startingFear(useGameState(), table);
  if (useIsPlayerDevice(table.id))
    return (
      <p className={clsx(className, 'font-display text-accent')}>
        {SPOTLIGHTS.find(({ id }) => id === table.spotlight)?.label}
      </p>
    );
  return (
    <div className={className}>
      <Segments
        label="Spotlight"
        hideLabel
        options={SPOTLIGHTS}
        value={table.spotlight}
        onChange={(to) => dispatch(moveSpotlight(table.id, to))}
      />
      <DialogButton title="Give" icon={GiftIcon}>
        {(close) => <GiveForm table={table} onDone={close} />}
      </DialogButton>
      {fear > 0 && (
        <Act look="primary" icon={FEAR.icon} action={takeStartingFear(table.id)}>
          Start with {fear} Fear
        </Act>
      )}
      <SessionButton begin={newSession(table.id)} />
    </div>
  );
}

/** The GM plays a foe's roll on, marks a linked player's, and aims damage rolled from a feature's text. */
function GmSteps({ roll, thread }: { roll: RollRecord; thread: Thread }) {
  const isRemote = useIsRemote(thread.host);
  const gameState = useGameState();
  return (
    (isWrittenDamage(roll) || isRemote(roll.actor) || !characters.find(gameState, roll.actor)) && (
      <NextSteps kit={ROLL_KIT} roll={roll} thread={thread} />
    )
  );
}

export function Encounter({ id }: { id: SheetId }) {
  const table = tables.get(useGameState(), id);
  const isPlayerDevice = useIsPlayerDevice(id);
  const [preparing, setPreparing] = useState<{ id: SheetId | null } | null>(null);
  if (preparing)
    return <Prepare table={table} id={preparing.id} onDone={() => setPreparing(null)} />;

  const top = (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-2">
      <div className="flex min-w-0 flex-1 basis-72 items-center gap-3">
        <span aria-hidden className="w-11 shrink-0 text-center font-display text-4xl text-violet">
          {table.fear.value}
        </span>
        <div className="max-w-lg min-w-0 flex-1">
          <ActTrack
            look={FEAR}
            track={table.fear}
            size="size-7"
            isReadOnly={isPlayerDevice}
            adjust={(by) => adjustFear(id, by)}
          />
        </div>
      </div>
      <TableControls table={table} className="flex gap-2 max-lg:hidden" />
    </div>
  );
  return (
    <EncounterLayout top={top} hasFoesFirst>
      <>
        <TableControls table={table} className="flex flex-wrap gap-2 *:grow lg:hidden" />
        <Countdowns table={table} />
        <Party table={table} />
      </>
      <>
        <Adversaries table={table} />
        <GmOnly table={id}>
          <Scenes table={table} onPrepare={(planId) => setPreparing({ id: planId })} />
        </GmOnly>
      </>
      <>
        <LatestRolls
          id={id}
          steps={(roll, thread) => (
            <GmOnly table={id}>
              <GmSteps roll={roll} thread={thread} />
            </GmOnly>
          )}
        />
        <GmOnly table={id}>
          <HeardRoll table={table} />
        </GmOnly>
        <Notes owner={id} />
      </>
    </EncounterLayout>
  );
}
