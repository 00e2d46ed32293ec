import { clsx } from 'clsx';
import {
  Check,
  Hexagon,
  Plus,
  RefreshCw,
  Send,
  Sparkles,
  Swords,
  Wrench,
  X,
  type IconNode,
} from 'lucide';
import { useState, type ComponentType } from 'react';
import type { Thread } from '@/rules/core/journal/thread';
import {
  stepsOpen,
  type ChoiceStep,
  type MoveStep,
  type NextStep,
  type StepSign,
  type StepState,
  type TextStep,
} from '@/rules/core/roll/next-step';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { useDispatch } from '@/stores/dispatch';
import { useDependentsSoFar } from '@/stores/history';
import { useIsOwnRoll } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Select, TextField } from '@/widgets/forms/fields';
import { Segments } from '@/widgets/forms/Segments';
import { StepRow } from '@/widgets/rolls/StepRow';
import { Act, ActForm } from '../acting';
import { NumberButton } from '../NumberButton';

const ICONS: Record<StepSign, IconNode> = {
  damage: Swords,
  critical: Sparkles,
  reroll: RefreshCw,
  dice: Hexagon,
  yes: Check,
  no: X,
  tool: Wrench,
  send: Send,
};

const LOOKS = { main: 'primary', minor: 'quiet', harmful: 'danger' } as const;

export function MoveButton({
  label,
  cost,
  detail,
  weight,
  sign,
  move,
  onDone,
}: MoveStep & { onDone?: () => void }) {
  return (
    <Act
      look={weight && LOOKS[weight]}
      icon={sign && ICONS[sign]}
      className={clsx(detail && 'basis-full')}
      action={move}
      onDone={onDone}
    >
      <span>
        {cost ? `${label}, ${cost}` : label}
        {detail && <span className="block text-xs font-normal text-soft"> {detail}</span>}
      </span>
    </Act>
  );
}

function Choice({ label, isLong, options }: ChoiceStep) {
  const dispatch = useDispatch();
  const Field = isLong ? Select<number> : Segments<number>;
  return (
    <div className="basis-full">
      <Field
        label={label}
        options={options.map((option, id) => ({ id, label: option.label }))}
        value={options.findIndex(({ isChosen }) => isChosen)}
        onChange={(id) => options[id] && dispatch(options[id].move)}
      />
    </div>
  );
}

function TextEntry({ label, opener, placeholder, submit, move }: TextStep) {
  const [text, setText] = useState<string | null>(null);
  const close = () => setText(null);
  if (opener && text === null)
    return (
      <Button look="quiet" icon={Plus} onClick={() => setText('')}>
        {opener}
      </Button>
    );
  return (
    <ActForm action={move(text ?? '')} onDone={close} className="flex w-full items-end gap-1.5">
      <TextField
        label={label}
        placeholder={placeholder}
        autoFocus={!!opener}
        value={text ?? ''}
        onChange={setText}
        className="flex-1"
      />
      <Button type="submit" aria-label={submit}>
        Add
      </Button>
      {opener && (
        <Button look="quiet" onClick={close}>
          Cancel
        </Button>
      )}
    </ActForm>
  );
}

type FormView<Form> = ComponentType<{ form: Form; roll: RollRecord }>;

function Step<Form>({
  step,
  roll,
  StepForm,
}: {
  step: NextStep<Form>;
  roll: RollRecord;
  StepForm?: FormView<Form>;
}) {
  switch (step.kind) {
    case 'move':
      return <MoveButton {...step} />;
    case 'group':
      return (
        <StepRow label={step.label}>
          {step.steps.map((each, at) => (
            <MoveButton key={at} {...each} />
          ))}
        </StepRow>
      );
    case 'choice':
      return <Choice {...step} />;
    case 'number':
      return <NumberButton label={step.label} isNeeded={step.isNeeded} act={step.move} />;
    case 'text':
      return <TextEntry {...step} />;
    case 'note':
      return <p className="basis-full text-center text-sm text-soft">{step.label}</p>;
    case 'form':
      return StepForm && <StepForm form={step.form} roll={roll} />;
  }
}

export interface StepsKit<Form> {
  definition: { steps: (state: StepState, roll: RollRecord) => NextStep<Form>[] };
  StepForm?: FormView<Form>;
}

interface NextStepsProps<Form> {
  kit: StepsKit<Form>;
  roll: RollRecord;
  thread: Thread;
}

/** Draws whatever the rules say can be done next with a roll. */
export function NextSteps<Form extends { type: string }>({
  kit,
  roll,
  thread,
}: NextStepsProps<Form>) {
  const state = {
    ...useGameState(),
    thread,
    rolls: thread.rolls,
    dependents: useDependentsSoFar(thread.id),
  };
  const isOwn = useIsOwnRoll(thread, roll);
  const steps = stepsOpen(kit.definition.steps, state, roll).filter(
    (step) => isOwn || !step.isRollersOwn,
  );
  const names = steps.map((step) => (step.kind === 'form' ? step.form.type : step.label));
  // A step keeps what has been typed into it while others come and go.
  const keyAt = (at: number) =>
    `${names[at]} ${names.slice(0, at).filter((name) => name === names[at]).length}`;
  return (
    steps.length > 0 && (
      <StepRow key={roll.id}>
        {steps.map((step, at) => (
          <Step key={keyAt(at)} step={step} roll={roll} StepForm={kit.StepForm} />
        ))}
      </StepRow>
    )
  );
}
