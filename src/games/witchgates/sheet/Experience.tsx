import { GraduationCap } from 'lucide-react';
import { Act } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import { AddPanel } from '@/games/shared/AddPanel';
import { plural } from '@/rules/core/numbers';
import { capitalise } from '@/rules/core/words';
import {
  logPhrase,
  train,
  TRAINING_XP,
  type Training,
} from '@/rules/witchgates/character/advancement';
import { skillName, type Character } from '@/rules/witchgates/character/character';
import { ATTRIBUTES } from '@/rules/witchgates/terms';
import { Chip } from '@/widgets/buttons/Chip';
import { Hint } from '@/widgets/display/text';
import { asChip, useBound } from '@/widgets/forms/bind';
import { Segments } from '@/widgets/forms/Segments';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { ListRow } from '@/widgets/layout/ListRow';
import { StepRow } from '@/widgets/rolls/StepRow';

function TrainingForm({ pc, onDone }: { pc: Character; onDone: () => void }) {
  const kind = useBound<'specialty' | 'knack'>('specialty');
  const raise = (name: string, level: number, training: Training) => (
    <Act key={name} action={train(pc.id, training)} onDone={onDone}>
      {name} <span className="text-xs text-soft">{level}</span>
    </Act>
  );
  return (
    <>
      <Hint>
        A lengthy task, for {TRAINING_XP} XP. You have {pc.xp.value}.
      </Hint>
      <StepRow label="Raise by one">
        {ATTRIBUTES.map((attribute) =>
          raise(capitalise(attribute), pc.attributes[attribute], { attribute }),
        )}
        {pc.skills.map((skill) => raise(skillName(skill), skill.level, { skill: skill.id }))}
      </StepRow>
      <AddByName
        label="Or learn a new one"
        noun={kind.value}
        add={(name) => train(pc.id, { kind: kind.value, name })}
        onAdded={onDone}
      >
        <Segments label="Kind" hideLabel options={['specialty', 'knack'] as const} {...kind} />
      </AddByName>
    </>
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
