import { Hourglass, Pause, Play, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { removeItem } from '@/rules/core/saving';
import { capitalise, dotted } from '@/rules/core/words';
import {
  addCountdown,
  hasFired,
  pauseCountdown,
  tickCountdown,
} from '@/rules/daggerheart/countdowns';
import {
  COUNTDOWN_KINDS,
  type Countdown,
  type CountdownKind,
  type Table,
} from '@/rules/daggerheart/table';
import { useDispatch } from '@/stores/dispatch';
import { AddButton } from '@/widgets/AddButton';
import { Select, TextField } from '@/widgets/fields';
import { Badge, Hint, Panel } from '@/widgets/Panel';
import { Track } from '@/widgets/Track';
import { ActIcon } from '../../shared/acting';
import { AddByName } from '../../shared/AddByName';

const TICKS_ON: Record<CountdownKind, string> = {
  standard: 'each action roll',
  progress: 'successes',
  consequence: 'failures and Fear',
  'long-term': 'by hand',
};

function CountdownRow({ table, countdown }: { table: Table; countdown: Countdown }) {
  const dispatch = useDispatch();
  const { id, name, kind, paused, left } = countdown;
  return (
    <div>
      <Track
        look={{ name, icon: Hourglass, hue: 'text-amber', counts: 'points' }}
        track={left}
        verbs={['Wind back', 'Tick']}
        onAdjust={(by) => dispatch(tickCountdown(table.id, id, by))}
      />
      <div className="-mb-2 flex items-center gap-1.5">
        <p className="min-w-0 flex-1 text-xs text-soft">
          {hasFired(countdown) ? (
            <Badge hue="text-red">It fires now</Badge>
          ) : (
            dotted(capitalise(kind), paused ? 'paused' : TICKS_ON[kind])
          )}
        </p>
        <ActIcon
          icon={paused ? Play : Pause}
          label={`${paused ? 'Resume' : 'Pause'} ${name}`}
          action={pauseCountdown(table.id, id, !paused)}
        />
        <ActIcon icon={Trash2} label={`Remove ${name}`} action={removeItem(table.id, id)} />
      </div>
    </div>
  );
}

function NewCountdown({ table, onAdded }: { table: Table; onAdded: () => void }) {
  const [kind, setKind] = useState<CountdownKind>('standard');
  const [start, setStart] = useState('6');
  return (
    <AddByName
      label="What happens at 0"
      noun="countdown"
      autoFocus
      add={(name) => addCountdown(table.id, name, kind, start)}
      onAdded={onAdded}
    >
      <Select
        label="Kind"
        options={COUNTDOWN_KINDS}
        value={kind}
        onChange={setKind}
        className="flex-3"
      />
      <TextField
        label="Start, or dice"
        autoCapitalize="off"
        value={start}
        onChange={setStart}
        className="flex-2"
      />
    </AddByName>
  );
}

export function Countdowns({ table }: { table: Table }) {
  const [isAdding, setAdding] = useState(false);
  return (
    <Panel
      title="Countdowns"
      actions={<AddButton noun="countdown" isOpen={isAdding} onChange={setAdding} />}
    >
      {isAdding && <NewCountdown table={table} onAdded={() => setAdding(false)} />}
      {table.countdowns.length === 0 && !isAdding && (
        <Hint>None running. They tick by themselves as the players roll.</Hint>
      )}
      {table.countdowns.map((countdown) => (
        <CountdownRow key={countdown.id} table={table} countdown={countdown} />
      ))}
    </Panel>
  );
}
