import type { ReactNode } from 'react';
import type { Linking } from '@/games/game';
import type { Target } from '@/rules/core/attempt/attempt';
import type { SheetId } from '@/rules/core/ids';
import { Chip } from '@/widgets/buttons/Chip';
import { asChip, useBound, useFields } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { ActForm } from '../acting';

interface SendHarmProps {
  /** A foe, or the table for the GM. */
  source: SheetId;
  targets: Target[];
  submit: string;
  onDone: () => void;
  children?: ReactNode;
}

/** Harm with no roll before it. Each target's player chooses how to take it. */
export function SendHarm({
  harms,
  source,
  targets,
  submit,
  onDone,
  children,
}: SendHarmProps & Pick<Linking, 'harms'>) {
  const [harm, field] = useFields({
    kind: harms.kinds[0] ?? '',
    type: harms.types?.[0] ?? '',
    isDirect: false,
  });
  const amount = useBound<number | null>(null);
  return (
    <ActForm
      action={harms.send(source, targets, { ...harm, amount: amount.value ?? 0 })}
      submit={submit}
      onDone={onDone}
    >
      {children}
      <div className="flex items-end gap-2 *:flex-1">
        <Select label={harms.types ? 'Trouble' : 'Kind'} options={harms.kinds} {...field('kind')} />
        {harms.types && <Select label="Harm type" options={harms.types} {...field('type')} />}
        {harms.amount && <OptionalNumberField label={harms.amount} min={0} max={999} {...amount} />}
        {harms.canBeDirect && <Chip {...asChip(field('isDirect'))}>Direct</Chip>}
      </div>
    </ActForm>
  );
}
