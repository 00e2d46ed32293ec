import type { StepOf } from '@/rules/daggerheart/abilities/ability';
import { dice, per } from '@/rules/daggerheart/abilities/write';
import { DAMAGE_TYPES } from '@/rules/daggerheart/character/traits';
import { Chip } from '@/widgets/buttons/Chip';
import { asChip, bind, orElse, type Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { AmountFields } from './AmountFields';

const DAMAGE_SOURCES = [
  { id: 'own', label: 'Its own dice' },
  { id: 'weapon', label: 'Your weapon' },
  { id: 'half', label: 'Half of the damage roll' },
  { id: 'full', label: 'All of the damage roll' },
] as const;

const DAMAGE_FROM: Record<(typeof DAMAGE_SOURCES)[number]['id'], StepOf<'damage'>> = {
  own: { does: 'damage', amount: dice('1d8'), type: 'physical' },
  weapon: { does: 'damage', amount: per('proficiency'), isWeapon: true },
  half: { does: 'damage', amount: {}, share: 'half' },
  full: { does: 'damage', amount: {}, share: 'full' },
};

export function DamageStepFields(step: Bound<StepOf<'damage'>>) {
  const field = bind(step);
  const { share, isWeapon } = step.value;
  const source = share ?? (isWeapon ? 'weapon' : 'own');

  return (
    <>
      <Select
        label="From"
        className="col-span-2"
        options={DAMAGE_SOURCES}
        value={source}
        onChange={(next) => step.onChange(DAMAGE_FROM[next])}
      />
      {source === 'own' && (
        <>
          <AmountFields {...field('amount')} />
          <Select
            label="Damage type"
            options={DAMAGE_TYPES}
            value={step.value.type ?? 'physical'}
            onChange={field('type').onChange}
          />
          <Chip {...asChip(orElse(field('isDirect'), false))}>Direct</Chip>
        </>
      )}
    </>
  );
}
