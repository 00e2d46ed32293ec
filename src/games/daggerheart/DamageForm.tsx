import { useState, type ReactNode } from 'react';
import { ActForm } from '@/games/shared/acting';
import type { Move } from '@/rules/core/action/move';
import type { Result } from '@/rules/core/action/refusal';
import { parseNotation } from '@/rules/core/dice/notation';
import { excerpt } from '@/rules/core/numbers';
import { DAMAGE_TYPES } from '@/rules/daggerheart/character/traits';
import { describeHarm, type Blow, type Harm } from '@/rules/daggerheart/harm/harm';
import { Chip } from '@/widgets/buttons/Chip';
import { Preview } from '@/widgets/display/text';
import { asChip, bind, type Bound } from '@/widgets/forms/bind';
import { ParsedField } from '@/widgets/forms/ParsedField';
import { Segments } from '@/widgets/forms/Segments';
import { Stepper } from '@/widgets/forms/Stepper';

export type TypedBlow = Required<
  Omit<Blow, 'amount' | 'faces' | 'pierce' | 'isNonlethal' | 'isSevere'>
> & {
  amount: number | null;
};

const NO_BLOW: TypedBlow = {
  amount: null,
  type: 'physical',
  resisted: false,
  reduction: 0,
  direct: false,
  useArmor: false,
  features: [],
  isLone: false,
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
  preview: (blow: Blow) => Harm;
  apply: (blow: Blow) => Move;
  onDone?: () => void;
  /** More chips, for a character's armor. */
  options?: (blow: Bound<TypedBlow>) => ReactNode;
}

/** Shows what damage would do, then does it. */
export function DamageForm({ preview, apply, onDone, options }: DamageFormProps) {
  const [typed, setTyped] = useState(NO_BLOW);
  const field = bind({ value: typed, onChange: setTyped });
  const blow = { ...typed, amount: typed.amount ?? 0 };

  return (
    <ActForm action={apply(blow)} submit="Apply damage" onDone={onDone}>
      <div className="grid grid-cols-2 gap-2">
        <ParsedField
          label="Damage"
          numeric
          hasPlusKey
          autoFocus
          parse={parseDamage}
          whileInvalid={null}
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
      <Preview>
        {typed.amount === null ? 'How much damage?' : describeHarm(blow, preview(blow))}
      </Preview>
    </ActForm>
  );
}
