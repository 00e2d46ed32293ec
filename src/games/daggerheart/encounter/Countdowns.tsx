import { Hourglass, Pause, Play } from 'lucide-react';
import { useState } from 'react';
import { ActIcon, ActTrack, RemoveItem } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import { AddPanel } from '@/games/shared/AddPanel';
import { GmOnly } from '@/games/shared/link/GmOnly';
import { capitalise, dotted } from '@/rules/core/words';
import {
  COUNTDOWN_KINDS,
  type CountdownKind,
  type Loop,
} from '@/rules/daggerheart/gm/countdown-kinds';
import {
  addCountdown,
  hasFired,
  pauseCountdown,
  tickCountdown,
} from '@/rules/daggerheart/gm/countdowns';
import { type Countdown, type Table } from '@/rules/daggerheart/gm/table';
import { useIsPlayerDevice } from '@/stores/links';
import { Badge } from '@/widgets/display/text';
import { Select, TextField } from '@/widgets/forms/fields';
import { LOOP_NAMES, LOOP_OPTIONS } from '../wording';

const TICKS_ON: Record<CountdownKind, string> = {
  standard: 'each action roll',
  progress: 'successes',
  consequence: 'failures and Fear',
  'long-term': 'by hand',
};

function CountdownRow({ table, countdown }: { table: Table; countdown: Countdown }) {
  const { id, name, kind, loop, paused, left } = countdown;
  const isPlayerDevice = useIsPlayerDevice(table.id);
  return (
    <div>
      <ActTrack
        look={{ name, icon: Hourglass, hue: 'text-amber', counts: 'points' }}
        track={left}
        isReadOnly={isPlayerDevice}
        verbs={['Wind back', 'Tick']}
        adjust={(by) => tickCountdown(table.id, id, by)}
      />
      <div className="-mb-2 flex min-h-7 items-center gap-1.5">
        <p className="min-w-0 flex-1 text-xs text-soft">
          {hasFired(countdown) ? (
            <Badge hue="text-red">It fires now</Badge>
          ) : (
            dotted(
              capitalise(kind),
              paused ? 'paused' : TICKS_ON[kind],
              loop !== 'once' && LOOP_NAMES[loop].toLowerCase(),
            )
          )}
        </p>
        <GmOnly table={table.id}>
          <ActIcon
            icon={paused ? Play : Pause}
            label={`${paused ? 'Resume' : 'Pause'} ${name}`}
            action={pauseCountdown(table.id, id, !paused)}
          />
          <RemoveItem sheet={table.id} item={{ id, name }} />
        </GmOnly>
      </div>
    </div>
  );
}

function NewCountdown({ table, onAdded }: { table: Table; onAdded: () => void }) {
  const [kind, setKind] = useState<CountdownKind>('standard');
  const [loop, setLoop] = useState<Loop>('once');
  const [start, setStart] = useState('6');
  return (
    <AddByName
      label="What happens at 0"
      noun="countdown"
      autoFocus
      add={(name) => addCountdown(table.id, name, kind, start, loop)}
      onAdded={onAdded}
    >
      <Select
        label="Kind"
        options={COUNTDOWN_KINDS}
        value={kind}
        onChange={setKind}
        className="grow basis-1/2"
      />
      <TextField
        label="Start, or dice"
        autoCapitalize="off"
        value={start}
        onChange={setStart}
        className="grow basis-2/5"
      />
      <Select
        label="At 0 it"
        options={LOOP_OPTIONS}
        value={loop}
        onChange={setLoop}
        className="grow basis-1/2"
      />
    </AddByName>
  );
}

export function Countdowns({ table }: { table: Table }) {
  const isPlayerDevice = useIsPlayerDevice(table.id);
  return (
    <AddPanel
      title="Countdowns"
      noun="countdown"
      empty={
        table.countdowns.length === 0 &&
        'None running. They tick by themselves as the players roll.'
      }
      form={isPlayerDevice ? null : (close) => <NewCountdown table={table} onAdded={close} />}
    >
      {table.countdowns.map((countdown) => (
        <CountdownRow key={countdown.id} table={table} countdown={countdown} />
      ))}
    </AddPanel>
  );
}
