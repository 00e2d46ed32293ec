import { Trash2 } from 'lucide';
import { ActForm, ActIcon, ActTrack } from '@/games/shared/acting';
import { AddPanel } from '@/games/shared/AddPanel';
import { isFull } from '@/rules/core/sheet/sheet';
import { capitalise, dotted } from '@/rules/core/words';
import {
  addTrack,
  eventTracks,
  markEventTrack,
  removeTrack,
  setVisibility,
  TRACK_KINDS,
  tracksAt,
  VISIBILITIES,
  type EventTrack,
} from '@/rules/witchgates/gm/event-tracks';
import type { Table } from '@/rules/witchgates/gm/table';
import { useDispatch } from '@/stores/dispatch';
import { useGameState } from '@/stores/sheets';
import { Badge, Hint } from '@/widgets/display/text';
import { Boxes } from '@/widgets/display/Track';
import { bindLimit, useFields } from '@/widgets/forms/bind';
import { Select, TextField } from '@/widgets/forms/fields';
import { Segments } from '@/widgets/forms/Segments';
import { Stepper } from '@/widgets/forms/Stepper';
import { ListRow } from '@/widgets/layout/ListRow';
import { Panel } from '@/widgets/layout/Panel';
import { progressLook } from '../sheet/Tasks';

function TrackForm({ table, onDone }: { table: Table; onDone: () => void }) {
  const [values, field] = useFields(eventTracks.values({}));
  return (
    <ActForm action={addTrack(table.id, values)} submit="Add track" onDone={onDone}>
      <div className="grid grid-cols-2 gap-2">
        <TextField label="Track name" autoFocus {...field('name')} />
        <TextField label="When it fills" {...field('event')} />
        <Select label="Kind" options={TRACK_KINDS} {...field('kind')} />
        <Stepper label="Boxes" min={1} max={30} {...bindLimit(field('progress'))} />
      </div>
      <Segments label="Visibility" hideLabel options={VISIBILITIES} {...field('visibility')} />
    </ActForm>
  );
}

function TrackRow({ each }: { each: EventTrack }) {
  const dispatch = useDispatch();
  const { id, name, kind, event, visibility, progress } = each;
  return (
    <div role="group" aria-label={name} className="space-y-1">
      <ActTrack
        look={progressLook(name)}
        track={progress}
        size="size-4"
        adjust={(by) => markEventTrack(id, by)}
      />
      <div className="flex flex-wrap items-center gap-1">
        <p className="min-w-0 flex-1 basis-24 text-xs text-soft">
          {isFull(progress) ? (
            <Badge hue="text-red">{dotted('It happens now', event)}</Badge>
          ) : (
            dotted(capitalise(kind), event)
          )}
        </p>
        <Segments
          label={`Visibility of ${name}`}
          hideLabel
          options={VISIBILITIES}
          value={visibility}
          onChange={(next) => dispatch(setVisibility(id, next))}
        />
        <ActIcon icon={Trash2} label={`Remove ${name}`} action={removeTrack(id)} />
      </div>
    </div>
  );
}

export function Tracks({ table }: { table: Table }) {
  const all = tracksAt(useGameState(), table);
  return (
    <AddPanel
      title="Tracks"
      noun="track"
      empty={all.length === 0 && 'A timer, a project or a decision: it happens at its last box.'}
      form={(close) => <TrackForm table={table} onDone={close} />}
    >
      {all.map((each) => (
        <TrackRow key={each.id} each={each} />
      ))}
    </AddPanel>
  );
}

/** Built from the table's shared log alone, so it cannot give a secret away. */
export function KnownTracks({ table }: { table: Table }) {
  const open = eventTracks.inLog(useGameState(), table.log);
  return (
    <Panel title="Tracks">
      {open.length + table.hiddenTracks.length === 0 && <Hint>None that you know of.</Hint>}
      {open.map(({ id, name, progress }) => (
        <ListRow key={id} name={name} detail={`${progress.value} of ${progress.limit}`}>
          <Boxes look={progressLook(name)} track={progress} />
        </ListRow>
      ))}
      {table.hiddenTracks.map(({ id, name }) => (
        <ListRow key={id} name={name} detail="Its boxes are hidden" />
      ))}
    </Panel>
  );
}
