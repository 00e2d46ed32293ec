import { useState } from 'react';
import { ActForm, RemoveItem } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import { useAllies } from '@/games/shared/allies';
import { formatFormula } from '@/rules/core/dice/notation';
import { plural } from '@/rules/core/numbers';
import { characters, type Character } from '@/rules/daggerheart/character/character';
import { isLiving } from '@/rules/daggerheart/character/conditions';
import {
  isLongMove,
  joinsRest,
  lengthOf,
  longMovesAllowed,
  movesOpen,
  mustRestLong,
  restFormula,
  startProject,
  suggestedMoves,
  takeRest,
  type DowntimeMove,
  type Rest,
  type RestMove,
} from '@/rules/daggerheart/character/rest';
import { MAX_COUNTDOWN } from '@/rules/daggerheart/gm/countdowns';
import { REST_LENGTHS, tableOf, type RestLength, type Table } from '@/rules/daggerheart/gm/table';
import type { Ally } from '@/rules/daggerheart/roll/roll-plan';
import { useGameState } from '@/stores/sheets';
import { Chip } from '@/widgets/buttons/Chip';
import { Hint } from '@/widgets/display/text';
import type { Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { ValueSelect } from '@/widgets/forms/pickers';
import { Segments } from '@/widgets/forms/Segments';
import { Stepper } from '@/widgets/forms/Stepper';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { ListRow } from '@/widgets/layout/ListRow';
import { Vault } from './Cards';

const MOVE_NAMES: Record<RestMove, string> = {
  'clear-hp': 'Tend wounds',
  'clear-stress': 'Clear Stress',
  'clear-armor': 'Repair armor',
  prepare: 'Prepare alone: +1 Hope',
  'prepare-together': 'Prepare with an ally: +2 Hope',
  project: 'Work on a project',
};

const ELSEWHERE: Ally = { id: null, name: 'your ally' };

interface MoveFieldsProps extends Bound<DowntimeMove> {
  pc: Character;
  number: number;
  length: RestLength;
}

function MoveFields({ pc, number, length, value, onChange }: MoveFieldsProps) {
  const allies = useAllies(characters, pc)
    .filter(isLiving)
    .map(({ id, name }) => ({
      label: name,
      value: { id, name },
    }));
  const isLong = isLongMove(length, value);
  const amount = isLong ? 'all' : formatFormula(restFormula(pc));
  const label = (move: RestMove) =>
    move.startsWith('clear') ? `${MOVE_NAMES[move]}: ${amount}` : MOVE_NAMES[move];
  return (
    <div className="flex flex-wrap items-end gap-1.5">
      <Select
        label={`Move ${number}`}
        className="flex-3 basis-44"
        options={movesOpen(pc, isLong).map((id) => ({ id, label: label(id) }))}
        value={value.move}
        onChange={(move) => onChange({ move, isLong: value.isLong, project: pc.projects[0]?.id })}
      />
      {(value.move === 'clear-hp' || value.move === 'clear-armor') && (
        <ValueSelect<Ally | undefined>
          label={`Move ${number} is for`}
          className="flex-2 basis-28"
          options={[
            { label: 'Myself', value: undefined },
            ...allies,
            { label: 'Another phone', value: ELSEWHERE },
          ]}
          value={value.ally}
          onChange={(ally) => onChange({ ...value, ally })}
        />
      )}
      {value.move === 'project' && (
        <Select
          label="Project"
          className="flex-2 basis-28"
          options={byName(pc.projects)}
          value={value.project ?? ''}
          onChange={(project) => onChange({ ...value, project })}
        />
      )}
      {length === 'short' && number <= longMovesAllowed(pc) && (
        <Chip on={isLong} onChange={(on) => onChange({ ...value, isLong: on })}>
          As in a long rest
        </Chip>
      )}
    </div>
  );
}

function Projects({ pc }: { pc: Character }) {
  const [steps, setSteps] = useState(4);
  return (
    <Disclosure summary={`Projects (${pc.projects.length})`}>
      {pc.projects.map((project) => (
        <ListRow
          key={project.id}
          name={project.name}
          detail={project.left.value === 0 ? 'Finished' : `${project.left.value} to go`}
        >
          <RemoveItem sheet={pc.id} item={project} />
        </ListRow>
      ))}
      <AddByName
        label="New project"
        noun="project"
        add={(name) => startProject(pc.id, name, steps)}
      >
        <Stepper
          label="Long rests that it takes"
          className="flex-1"
          min={1}
          max={MAX_COUNTDOWN}
          value={steps}
          onChange={setSteps}
        />
      </AddByName>
    </Disclosure>
  );
}

function fearNote(table: Table | undefined, pc: Character, length: RestLength): string {
  if (!table) return 'The GM gains Fear, once for the whole party.';
  return joinsRest(table, pc, length)
    ? 'The GM already has the Fear for this rest.'
    : 'This begins the party’s rest, so the GM gains Fear.';
}

export function RestForm({ pc, onDone }: { pc: Character; onDone: () => void }) {
  const table = tableOf(useGameState(), pc);
  const isLongDue =
    mustRestLong(pc) || pc.fate === 'unconscious' || (table && joinsRest(table, pc, 'long'));
  const [chosen, setRest] = useState<Rest>({
    length: isLongDue ? 'long' : 'short',
    moves: suggestedMoves(pc),
    isInterrupted: false,
  });
  const length = lengthOf(chosen);
  const isOpen = (move: DowntimeMove) =>
    movesOpen(pc, isLongMove(length, move)).includes(move.move);
  const rest: Rest = {
    ...chosen,
    moves: chosen.moves.map((move) => (isOpen(move) ? move : { move: 'prepare' })),
  };
  return (
    <>
      <ActForm action={takeRest(pc.id, rest)} submit={`Take a ${length} rest`} onDone={onDone}>
        <Segments
          label="Length"
          hideLabel
          options={REST_LENGTHS}
          value={rest.length}
          onChange={(next) => setRest({ ...rest, length: next, isInterrupted: false })}
        />
        {rest.moves.map((move, at) => (
          <MoveFields
            key={at}
            pc={pc}
            number={at + 1}
            length={length}
            value={move}
            onChange={(next) => setRest({ ...rest, moves: rest.moves.with(at, next) })}
          />
        ))}
        {rest.length === 'long' && (
          <Chip
            on={rest.isInterrupted}
            detail="counts as short"
            onChange={(isInterrupted) => setRest({ ...rest, isInterrupted })}
          >
            Interrupted
          </Chip>
        )}
        <Hint>
          {pc.shortRests > 0 && `${plural(pc.shortRests, 'short rest')} in a row so far. `}
          {fearNote(table, pc, length)}
        </Hint>
      </ActForm>
      <div>
        <Vault pc={pc} isResting />
        <Projects pc={pc} />
      </div>
    </>
  );
}
