import { Crown } from 'lucide';
import { useState } from 'react';
import { ActForm } from '@/games/shared/acting';
import { MoveButton } from '@/games/shared/roll/NextSteps';
import type { ContestForm, EffectForm, FiatForm } from '@/rules/d20-advanced/next-steps';
import { Button } from '@/widgets/buttons/Button';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import { asChip, asMember, useBound } from '@/widgets/forms/bind';

function Effect({ hero, steps }: EffectForm) {
  const meetsHeroDice = useBound(false);
  return (
    <>
      {steps(meetsHeroDice.value).map((step) => (
        <MoveButton key={step.label} {...step} />
      ))}
      {hero !== null && <Chip {...asChip(meetsHeroDice)}>{hero} declares Hero Dice</Chip>}
    </>
  );
}

function Fiat({ label, recipients, likeliest, move }: FiatForm) {
  const affected = useBound(likeliest);
  const [isOpen, setOpen] = useState(false);
  if (!isOpen)
    return (
      <Button icon={Crown} onClick={() => setOpen(true)}>
        GM Fiat
      </Button>
    );
  return (
    <ActForm
      action={move(affected.value)}
      submit={label}
      onDone={() => setOpen(false)}
      className="w-full space-y-2"
    >
      <ChipRow label="Each one affected gains a Combat Die">
        {recipients.map((each, at) => (
          <Chip key={at} {...asMember(affected, each.recipient)}>
            {each.label}
          </Chip>
        ))}
      </ChipRow>
    </ActForm>
  );
}

export const StepForm = ({ form }: { form: ContestForm }) =>
  form.type === 'effect' ? <Effect {...form} /> : <Fiat {...form} />;
