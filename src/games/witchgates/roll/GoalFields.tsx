import { useAllies } from '@/games/shared/allies';
import { TargetChips } from '@/games/shared/attempt/TargetChips';
import { capitalise } from '@/rules/core/words';
import { characters, type Character } from '@/rules/witchgates/character/character';
import { FIND_NOUNS, FINDS } from '@/rules/witchgates/character/esoterics';
import { workInHand } from '@/rules/witchgates/character/tasks';
import type { Goal, GoalOf } from '@/rules/witchgates/check/goal';
import { restorable } from '@/rules/witchgates/check/restore';
import { targetsAt } from '@/rules/witchgates/check/tidy';
import { HARM_TYPES } from '@/rules/witchgates/terms';
import { useGameState } from '@/stores/sheets';
import { bind, type Bound } from '@/widgets/forms/bind';
import { Select, TextField } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { Segments } from '@/widgets/forms/Segments';
import { CraftFields } from './CraftFields';

export type GoalProps<Type extends Goal['type']> = Bound<GoalOf<Type>> & { pc: Character };

function AttackFields({ pc, ...attack }: GoalProps<'attack'>) {
  const field = bind(attack);
  const targets = targetsAt(useGameState(), pc);

  return (
    <div className="grid grid-cols-2 gap-2">
      <div className="col-span-2 empty:hidden">
        <TargetChips candidates={targets} {...field('targets')} />
      </div>
      <Select label="Harm type" options={HARM_TYPES} {...field('harm')} />
      <TextField label="Side effect on a hit" placeholder="None" {...field('sideEffect')} />
    </div>
  );
}

function RestoreFields({ pc, ...restore }: GoalProps<'restore'>) {
  const field = bind(restore);
  const allies = useAllies(characters, pc);
  const targets = restorable(
    useGameState(),
    allies.find(({ id }) => id === restore.value.patient) ?? pc,
  );
  const isMerit = targets.some((each) => each.id === restore.value.target && 'marks' in each);
  return (
    <div className="flex flex-wrap gap-2 *:grow *:basis-2/5">
      {allies.length > 0 && (
        <Select
          label="Whose"
          options={[{ id: null, label: pc.name }, ...byName(allies)]}
          {...field('patient')}
        />
      )}
      {targets.length > 0 && (
        <Select label="Merit or injury" options={byName(targets)} {...field('target')} />
      )}
      {isMerit && pc.esoterics.length > 0 && (
        <Select label="Spend, hit or miss" options={byName(pc.esoterics)} {...field('esoteric')} />
      )}
    </div>
  );
}

function AcquireFields(acquire: Bound<GoalOf<'acquire'>>) {
  const field = bind(acquire);
  const kinds = FINDS.map((id) => ({ id, label: capitalise(FIND_NOUNS[id]) }));
  return (
    <div className="grid grid-cols-2 gap-2">
      <Segments label="Seek" options={kinds} {...field('list')} />
      <TextField label="Of what kind" placeholder="Feather" {...field('name')} />
    </div>
  );
}

function PurposeFields({ pc, value, onChange }: Bound<Goal> & { pc: Character }) {
  const purposes: { id: string; label: string; goal: Goal }[] = [
    { id: 'act', label: 'Any action', goal: { type: 'act' } },
    { id: 'aspect', label: 'Create a scene aspect', goal: { type: 'aspect', name: '' } },
    { id: 'concentrate', label: 'Keep concentration', goal: { type: 'concentrate' } },
    ...workInHand(useGameState(), pc).map(({ id, name }) => ({
      id,
      label: `Work on ${name}`,
      goal: { type: 'progress', id } as const,
    })),
  ];
  return (
    <div className="flex gap-2 *:flex-1">
      <Select
        label="To do what"
        options={purposes}
        value={value.type === 'progress' ? value.id : value.type}
        onChange={(id) => onChange(purposes.find((each) => each.id === id)?.goal ?? value)}
      />
      {value.type === 'aspect' && (
        <TextField
          label="Aspect"
          value={value.name}
          onChange={(name) => onChange({ ...value, name })}
        />
      )}
    </div>
  );
}

export function GoalFields({ value, ...rest }: Bound<Goal> & { pc: Character }) {
  switch (value.type) {
    case 'attack':
      return <AttackFields value={value} {...rest} />;
    case 'craft':
      return <CraftFields value={value} {...rest} />;
    case 'restore':
      return <RestoreFields value={value} {...rest} />;
    case 'acquire':
      return <AcquireFields value={value} onChange={rest.onChange} />;
    default:
      return <PurposeFields value={value} {...rest} />;
  }
}
