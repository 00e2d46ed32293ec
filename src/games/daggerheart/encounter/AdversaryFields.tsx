import type { FoeKit } from '@/games/shared/encounter/Foes';
import { DAMAGE_TYPES, RANGES } from '@/rules/daggerheart/character/traits';
import { LIMITS } from '@/rules/daggerheart/figure-limits';
import { ADVERSARY_TYPES, foes, type AdversaryValues } from '@/rules/daggerheart/foes/adversary';
import { bind, bindLimit, type Bound } from '@/widgets/forms/bind';
import { Select, TextArea, TextField } from '@/widgets/forms/fields';
import {
  FormulaField,
  NumberField,
  OptionalFormulaField,
  OptionalNumberField,
} from '@/widgets/forms/ParsedField';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { ExperienceFields, ProtectionFields } from '../editor/creature-fields';
import { FoeFeatureFields } from './FoeFeatureFields';

export function AdversaryFields<Values extends AdversaryValues>({
  value,
  onChange,
}: Bound<Values>) {
  const field = bind<AdversaryValues>({
    value,
    onChange: (next) => onChange({ ...value, ...next }),
  });
  return (
    <>
      <div className="grid grid-cols-3 gap-2">
        <TextField label="Name" autoFocus className="col-span-3" {...field('name')} />
        <NumberField label="Difficulty" {...LIMITS.difficulty} {...field('difficulty')} />
        <OptionalNumberField
          label="Major"
          placeholder="None"
          {...LIMITS.threshold}
          {...field('major')}
        />
        <OptionalNumberField
          label="Severe"
          placeholder="None"
          {...LIMITS.threshold}
          {...field('severe')}
        />
        <NumberField label="HP" {...LIMITS.foeHp} {...bindLimit(field('hp'))} />
        <NumberField label="Stress" {...LIMITS.foeStress} {...bindLimit(field('stress'))} />
        <FormulaField label="Attack modifier" placeholder="+1" {...field('attackModifier')} />
        <TextField label="Attack name" className="col-span-2" {...field('attackName')} />
        <FormulaField label="Damage" {...field('damage')} />
      </div>
      <Disclosure summary="Type, features and Experiences">
        <div className="grid grid-cols-2 gap-2">
          <Select label="Tier" options={[1, 2, 3, 4]} {...field('tier')} />
          <Select label="Type" options={ADVERSARY_TYPES} {...field('type')} />
          <Select label="Range" options={RANGES} {...field('range')} />
          <Select label="Damage type" options={DAMAGE_TYPES} {...field('damageType')} />
        </div>
        <div className="grid grid-cols-3 gap-2">
          <OptionalNumberField
            label="Minion (X)"
            placeholder="No"
            {...LIMITS.minion}
            {...field('minion')}
          />
          <OptionalFormulaField label="Horde (X)" placeholder="No" {...field('horde')} />
          <OptionalNumberField
            label="Relentless (X)"
            placeholder="No"
            {...LIMITS.relentless}
            {...field('relentless')}
          />
        </div>
        <TextArea label="Description and motives" {...field('text')} />
        <FoeFeatureFields owner={value.name} {...field('features')} />
        <ProtectionFields resistant={field('resistant')} immune={field('immune')} />
        <ExperienceFields {...field('experiences')} />
      </Disclosure>
    </>
  );
}

export const ADVERSARY_KIT: FoeKit<AdversaryValues> = { foes, Fields: AdversaryFields };
