import { Plus, Trash2 } from 'lucide';
import { ActForm } from '@/games/shared/acting';
import { keysOf } from '@/rules/core/collections';
import { times } from '@/rules/core/numbers';
import type { Character } from '@/rules/daggerheart/character/character';
import {
  canTrain,
  companionExperiencesAllowed,
  saveCompanion,
  trainingAllowed,
} from '@/rules/daggerheart/character/companion';
import {
  NEW_COMPANION,
  type Companion,
  type Training,
} from '@/rules/daggerheart/character/companion-sheet';
import { DAMAGE_KINDS } from '@/rules/daggerheart/character/traits';
import { IconButton } from '@/widgets/buttons/Button';
import { RowButton } from '@/widgets/buttons/Tile';
import { bind, useBound, type Bound } from '@/widgets/forms/bind';
import { Select, TextField } from '@/widgets/forms/fields';
import { ListRow } from '@/widgets/layout/ListRow';

const OPTIONS: Record<Training, [name: string, gives: string]> = {
  intelligent: ['Intelligent', '+1 to one of its Experiences'],
  light: ['Light in the Dark', 'One more Hope slot for you'],
  comfort: ['Creature Comfort', 'Once per rest: a Hope, or a Stress cleared for both'],
  armored: ['Armored', 'Your Armor Slot in place of its Stress'],
  vicious: ['Vicious', 'A larger damage die'],
  reach: ['Vicious reach', 'One range further. It counts as a Vicious'],
  resilient: ['Resilient', 'One more Stress slot'],
  bonded: ['Bonded', 'At your last HP, it may get you back up'],
  aware: ['Aware', '+2 Evasion'],
};

function TrainingFields({
  allowed,
  value: companion,
  onChange,
}: Bound<Companion> & { allowed: number }) {
  const { training, experiences } = companion;
  const setTraining = (next: Companion['training']) => onChange({ ...companion, training: next });
  const open = keysOf(OPTIONS).filter(
    (option) => training.length < allowed && canTrain(companion, option),
  );
  return (
    <>
      <h3 className="caption">
        Level-up options, {training.length} of {allowed}
      </h3>
      {training.map((taken, at) => {
        const [name, gives] = OPTIONS[taken.option];
        return (
          <ListRow key={at} name={name} detail={gives}>
            {taken.option === 'intelligent' && (
              <Select
                label="It raises"
                options={experiences.map((label, id) => ({ id, label }))}
                value={taken.experience}
                onChange={(experience) => setTraining(training.with(at, { ...taken, experience }))}
              />
            )}
            <IconButton
              icon={Trash2}
              label={`Take back ${name}`}
              onClick={() => setTraining(training.toSpliced(at, 1))}
            />
          </ListRow>
        );
      })}
      {open.map((option) => (
        <RowButton
          key={option}
          icon={Plus}
          name={OPTIONS[option][0]}
          detail={OPTIONS[option][1]}
          onClick={() => setTraining([...training, { option, experience: 0 }])}
        />
      ))}
    </>
  );
}

export function CompanionForm({ pc, onDone }: { pc: Character; onDone: () => void }) {
  const stored = pc.companion ?? { ...NEW_COMPANION, name: '' };
  const slots = Math.max(stored.experiences.length, companionExperiencesAllowed(pc));
  const companion = useBound({
    ...stored,
    experiences: times(slots, (at) => stored.experiences[at] ?? ''),
  });
  const field = bind(companion);
  const { value: experiences, onChange: setExperiences } = field('experiences');
  return (
    <ActForm action={saveCompanion(pc.id, companion.value)} submit="Save companion" onDone={onDone}>
      <div className="grid grid-cols-2 gap-2">
        <TextField label="Name" autoFocus={!pc.companion} {...field('name')} />
        <TextField label="Animal" {...field('animal')} />
        <TextField label="Its attack" {...field('attack')} />
        <Select label="Damage type" options={DAMAGE_KINDS} {...field('type')} />
        {experiences.map((name, at) => (
          <TextField
            key={at}
            label={`Experience ${at + 1}`}
            value={name}
            onChange={(next) => setExperiences(experiences.with(at, next))}
          />
        ))}
      </div>
      {trainingAllowed(pc) > 0 && <TrainingFields allowed={trainingAllowed(pc)} {...companion} />}
    </ActForm>
  );
}
