import { useState, type ReactNode } from 'react';
import type { Action } from '@/rules/core/action';
import { parseNotation } from '@/rules/core/notation';
import { excerpt } from '@/rules/core/numbers';
import type { Result } from '@/rules/core/refusal';
import { describeHarm, type Blow, type Harm } from '@/rules/daggerheart/harm';
import { DAMAGE_TYPES } from '@/rules/daggerheart/traits';
import { useDispatch } from '@/stores/dispatch';
import { asChip, bind, type Bound } from '@/widgets/bind';
import { Button } from '@/widgets/Button';
import { Chip } from '@/widgets/Chip';
import { Form } from '@/widgets/Form';
import { ParsedField } from '@/widgets/ParsedField';
import { Segments } from '@/widgets/Segments';
import { Stepper } from '@/widgets/Stepper';

export type TypedBlow = Required<Omit<Blow, 'amount'>> & { amount: number | null };

const NO_BLOW: TypedBlow = {
  amount: null,
  type: 'physical',
  resisted: false,
  reduction: 0,
  direct: false,
  useArmor: false,
};

/** "4+5" is two sources that land together (DH-20). */
function parseDamage(text: string): Result<number | null> {
  if (text.trim() === '') return { ok: false, reason: 'Enter the damage, such as 9.' };
  const parsed = parseNotation(text);
  return parsed.ok && parsed.value.dice.length === 0 && parsed.value.flat >= 0
    ? { ok: true, value: parsed.value.flat }
    : { ok: false, reason: `“${excerpt(text)}” is not an amount of damage. Try 9, or 4+5.` };
}

interface DamageFormProps {
  known?: Partial<TypedBlow>;
  preview: (blow: Blow) => Harm;
  apply: (blow: Blow) => Action;
  onDone?: () => void;
  /** More chips, for a character's armor. */
  options?: (blow: Bound<TypedBlow>) => ReactNode;
}

/** Shows what damage would do, then does it. */
export function DamageForm({ known, preview, apply, onDone, options }: DamageFormProps) {
  const dispatch = useDispatch();
  const [typed, setTyped] = useState({ ...NO_BLOW, ...known });
  const field = bind({ value: typed, onChange: setTyped });
  const blow = { ...typed, amount: typed.amount ?? 0 };

  async function submit() {
    if (await dispatch(apply(blow))) onDone?.();
  }

  return (
    <Form onSubmit={submit} className="space-y-2.5">
      <div className="grid grid-cols-2 gap-2">
        <ParsedField
          label="Damage"
          numeric
          autoFocus={!known}
          parse={parseDamage}
          format={(amount) => String(amount ?? '')}
          {...field('amount')}
        />
        <Stepper label="Reduction" min={0} max={99} {...field('reduction')} />
      </div>
      <Segments label="Damage type" hideLabel options={DAMAGE_TYPES} {...field('type')} />
      <div className="flex flex-wrap gap-1.5 *:grow">
        {options?.({ value: typed, onChange: setTyped })}
        <Chip {...asChip(field('resisted'))}>Resistance</Chip>
      </div>
      <p aria-live="polite" className="text-center font-display text-xl">
        {typed.amount === null ? 'How much damage?' : describeHarm(blow, preview(blow))}
      </p>
      <Button type="submit" look="primary" className="min-h-12 w-full">
        Apply damage
      </Button>
    </Form>
  );
}
