import { EyeOff, Pause, Play, Trash2 } from 'lucide';
import { useState } from 'react';
import { ActIcon, ActTrack } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import { AddPanel } from '@/games/shared/AddPanel';
import { GmOnly } from '@/games/shared/link/GmOnly';
import { capitalise, dotted } from '@/rules/core/words';
import { describeTags } from '@/rules/daggerheart/abilities/wording/terms';
import { COUNTDOWN_KINDS, type CountdownKind } from '@/rules/daggerheart/gm/countdown-kinds';
import { countdownName, isSecret } from '@/rules/daggerheart/gm/countdown-notes';
import {
  addCountdown,
  hasFired,
  pauseCountdown,
  removeCountdown,
  revealCountdown,
  tickCountdown,
} from '@/rules/daggerheart/gm/countdowns';
import { plannedCountdowns, type PlanValues } from '@/rules/daggerheart/gm/preparation';
import { type Countdown, type Table } from '@/rules/daggerheart/gm/table';
import { useIsPlayerDevice } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Chip } from '@/widgets/buttons/Chip';
import { Badge } from '@/widgets/display/text';
import { asChip, useFields, type Binder } from '@/widgets/forms/bind';
import { Select, TextField } from '@/widgets/forms/fields';
import { RowToggle } from '@/widgets/layout/RowToggle';
import { countdownLook } from '../looks';
import { LOOP_NAMES, LOOP_OPTIONS } from '../wording';

const TICKS_ON: Record<CountdownKind, string> = {
  standard: 'each action roll',
  progress: 'successes',
  consequence: 'failures and Fear',
  'long-term': 'by hand',
};

function Controls({
  table,
  countdown,
  name,
}: {
  table: Table;
  countdown: Countdown;
  name: string;
}) {
  const { id, kind, loop, paused, on } = countdown;
  const ticks = on.length > 0 ? describeTags(on) : TICKS_ON[kind];
  return (
    <div className="-mr-2 flex items-center">
      <p className="min-w-0 flex-1 text-xs text-soft">
        {dotted(capitalise(kind), ticks, loop !== 'once' && LOOP_NAMES[loop].toLowerCase())}
      </p>
      <GmOnly table={table.id}>
        {isSecret(countdown) && (
          <ActIcon icon={EyeOff} label={`Reveal ${name}`} action={revealCountdown(table.id, id)} />
        )}
        <ActIcon
          icon={paused ? Play : Pause}
          label={`${paused ? 'Resume' : 'Pause'} ${name}`}
          action={pauseCountdown(table.id, id, !paused)}
        />
        <ActIcon icon={Trash2} label={`Remove ${name}`} action={removeCountdown(table.id, id)} />
      </GmOnly>
    </div>
  );
}

function CountdownRow({ table, countdown }: { table: Table; countdown: Countdown }) {
  const { id, paused, left } = countdown;
  const name = countdownName(useGameState(), countdown);
  const isPlayerDevice = useIsPlayerDevice(table.id);
  const [isOpen, setOpen] = useState(false);

  return (
    <div>
      <div className="relative min-h-11 pl-3">
        <RowToggle
          name={name}
          className="right-24"
          isOpen={isOpen}
          onToggle={() => setOpen(!isOpen)}
        />
        <ActTrack
          look={countdownLook(name)}
          size="size-4"
          compact
          track={left}
          note={dotted(isSecret(countdown) && 'secret', paused && 'paused')}
          isReadOnly={isPlayerDevice}
          verbs={['Wind back', 'Tick']}
          adjust={(by) => tickCountdown(table.id, id, by)}
        />
      </div>
      {hasFired(countdown) && <Badge hue="text-red">It fires now</Badge>}
      {(isOpen || hasFired(countdown)) && (
        <Controls table={table} countdown={countdown} name={name} />
      )}
    </div>
  );
}

type Planned = PlanValues['countdowns'][number];

export function CountdownFields({ field }: { field: Binder<Planned> }) {
  return (
    <>
      <Select
        label="Kind"
        options={COUNTDOWN_KINDS}
        className="grow basis-1/2"
        {...field('kind')}
      />
      <TextField
        label="Start, or dice"
        autoCapitalize="off"
        className="grow basis-2/5"
        {...field('start')}
      />
      <Select
        label="At 0 it"
        options={LOOP_OPTIONS}
        className="grow basis-1/2"
        {...field('loop')}
      />
      <Chip className="self-end" {...asChip(field('isSecret'))}>
        Secret
      </Chip>
    </>
  );
}

function NewCountdown({ table, onAdded }: { table: Table; onAdded: () => void }) {
  const [{ kind, start, loop, isSecret: secret }, field] = useFields(
    plannedCountdowns.make({ id: '' }),
  );
  return (
    <AddByName
      label="What happens at 0"
      noun="countdown"
      autoFocus
      add={(name) => addCountdown(table.id, name, kind, start, loop, secret)}
      onAdded={onAdded}
    >
      <CountdownFields field={field} />
    </AddByName>
  );
}

export function Countdowns({ table }: { table: Table }) {
  const isPlayerDevice = useIsPlayerDevice(table.id);
  const shown = table.countdowns.filter((countdown) => !isPlayerDevice || !isSecret(countdown));
  return (
    <AddPanel
      title="Countdowns"
      noun="countdown"
      empty={shown.length === 0 && 'None running. They tick by themselves as the players roll.'}
      form={isPlayerDevice ? null : (close) => <NewCountdown table={table} onAdded={close} />}
    >
      {shown.map((countdown) => (
        <CountdownRow key={countdown.id} table={table} countdown={countdown} />
      ))}
    </AddPanel>
  );
}
