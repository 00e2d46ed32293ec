import { GraduationCap } from 'lucide';
import { ActForm } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import { AddPanel } from '@/games/shared/AddPanel';
import { Warnings } from '@/games/shared/Warnings';
import { plural } from '@/rules/core/numbers';
import { capitalise } from '@/rules/core/words';
import {
  logPhrase,
  train,
  TRAINING_XP,
  trainingGain,
  type Training,
} from '@/rules/witchgates/character/advancement';
import { skillName, type Character } from '@/rules/witchgates/character/character';
import { ATTRIBUTES } from '@/rules/witchgates/terms';
import { Chip } from '@/widgets/buttons/Chip';
import { Hint, Preview } from '@/widgets/display/text';
import { asChip, useBound } from '@/widgets/forms/bind';
import { TextField } from '@/widgets/forms/fields';
import { ValueSelect } from '@/widgets/forms/pickers';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { ListRow } from '@/widgets/layout/ListRow';

function TrainingForm({ pc, onDone }: { pc: Character; onDone: () => void }) {
  const raises: { label: string; value: Training }[] = [
    ...pc.skills.map((skill) => ({
      label: `${skillName(skill)} ${skill.level}`,
      value: { skill: skill.id },
    })),
    ...ATTRIBUTES.map((attribute) => ({
      label: `${capitalise(attribute)} ${pc.attributes[attribute]}`,
      value: { attribute },
    })),
    ...(['specialty', 'knack'] as const).map((kind) => ({
      label: `A new ${kind}`,
      value: { kind, name: '' },
    })),
  ];
  const picked = useBound<Training>(
    raises.find(({ value }) => trainingGain(pc, value).warning === null)?.value ?? {
      kind: 'specialty',
      name: '',
    },
  );
  const name = useBound('');
  const training = 'name' in picked.value ? { ...picked.value, name: name.value } : picked.value;
  const { gain, warning } = trainingGain(pc, training);
  return (
    <ActForm action={train(pc.id, training)} submit={`Spend ${TRAINING_XP} XP`} onDone={onDone}>
      <Hint>A lengthy task. You have {pc.xp.value} XP.</Hint>
      <ValueSelect label="Raise or learn" options={raises} {...picked} />
      {'name' in training && <TextField label="Its name" autoFocus {...name} />}
      <Preview>{gain}</Preview>
      <Warnings lines={[warning]} />
    </ActForm>
  );
}

export function Experience({ pc }: { pc: Character }) {
  const defining = useBound(false);
  return (
    <AddPanel
      title="Experience"
      noun="experience phrase"
      form={(close) => (
        <AddByName
          label="This session, in a phrase"
          noun="phrase"
          autoFocus
          add={(phrase) => logPhrase(pc.id, phrase, defining.value)}
          onAdded={close}
        >
          <Chip {...asChip(defining)}>The GM calls it defining</Chip>
        </AddByName>
      )}
    >
      <ListRow name={`${pc.xp.value} XP`} detail="Log a phrase after each session">
        <DialogButton title="Train" icon={GraduationCap}>
          {(close) => <TrainingForm pc={pc} onDone={close} />}
        </DialogButton>
      </ListRow>
      {pc.phrases.length > 0 && (
        <Disclosure summary={plural(pc.phrases.length, 'phrase')}>
          {pc.phrases.toReversed().map(({ id, name, defining: isDefining }) => (
            <ListRow key={id} name={name} detail={isDefining && 'Defining'} />
          ))}
        </Disclosure>
      )}
    </AddPanel>
  );
}
