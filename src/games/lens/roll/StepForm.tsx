import { Clover } from 'lucide';
import { MoveButton } from '@/games/shared/roll/NextSteps';
import type { FortuneForm } from '@/rules/lens/next-steps';
import { useBound } from '@/widgets/forms/bind';
import { Segments } from '@/widgets/forms/Segments';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { StepRow } from '@/widgets/rolls/StepRow';

function FortuneFields({ form, onDone }: { form: FortuneForm; onDone: () => void }) {
  const die = useBound(form.likeliest);
  return (
    <>
      <Segments label="Set to its top face" options={form.dice} {...die} />
      <StepRow>
        {form.payments(die.value).map((step) => (
          <MoveButton key={step.label} {...step} onDone={onDone} />
        ))}
      </StepRow>
    </>
  );
}

export function StepForm({ form }: { form: FortuneForm }) {
  return (
    <DialogButton title="Tweak a die" look="quiet" icon={Clover}>
      {(close) => <FortuneFields form={form} onDone={close} />}
    </DialogButton>
  );
}
