import * as v from 'valibot';
import { experienceList, type Experience } from '@/rules/daggerheart/character/character';
import { DAMAGE_KINDS, type DamageKind } from '@/rules/daggerheart/character/traits';
import { LIMITS } from '@/rules/daggerheart/figure-limits';
import { newId } from '@/stores/dispatch';
import { bind, type Bound } from '@/widgets/forms/bind';
import { TextField } from '@/widgets/forms/fields';
import { ListEditor } from '@/widgets/forms/ListEditor';
import { NumberField } from '@/widgets/forms/ParsedField';
import { PickMany } from '@/widgets/forms/pickers';

// Fields that characters and adversaries share.

export function ExperienceFields(list: Bound<Experience[]>) {
  return (
    <ListEditor
      noun="Experience"
      blank={() => v.parse(experienceList.item, { id: newId() })}
      {...list}
    >
      {(item, isNew) => (
        <div className="grid grid-cols-[minmax(0,1fr)_5rem] gap-2">
          <TextField label="Experience" autoFocus={isNew} {...bind(item)('name')} />
          <NumberField label="Bonus" {...LIMITS.experience} {...bind(item)('bonus')} />
        </div>
      )}
    </ListEditor>
  );
}

export function ProtectionFields({
  resistant,
  immune,
}: Record<'resistant' | 'immune', Bound<DamageKind[]>>) {
  return (
    <div className="grid grid-cols-2 gap-2">
      <PickMany label="Resistant to" options={DAMAGE_KINDS} {...resistant} />
      <PickMany label="Immune to" options={DAMAGE_KINDS} {...immune} />
    </div>
  );
}
