import * as v from 'valibot';
import { capitalise } from '@/rules/core/words';
import { experienceList, type Experience } from '@/rules/daggerheart/character';
import { DAMAGE_KINDS, type DamageKind } from '@/rules/daggerheart/traits';
import { newId } from '@/stores/dispatch';
import { asMember, bind, type Bound } from '@/widgets/bind';
import { Chip, ChipRow } from '@/widgets/Chip';
import { TextField } from '@/widgets/fields';
import { ListEditor } from '@/widgets/ListEditor';
import { NumberField } from '@/widgets/ParsedField';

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
          <NumberField label="Bonus" min={0} max={20} {...bind(item)('bonus')} />
        </div>
      )}
    </ListEditor>
  );
}

function KindChips({ label, kinds }: { label: string; kinds: Bound<DamageKind[]> }) {
  return (
    <ChipRow label={label}>
      {DAMAGE_KINDS.map((kind) => (
        <Chip key={kind} {...asMember(kinds, kind)}>
          {capitalise(kind)}
        </Chip>
      ))}
    </ChipRow>
  );
}

export function ProtectionFields({
  resistant,
  immune,
}: Record<'resistant' | 'immune', Bound<DamageKind[]>>) {
  return (
    <div className="grid grid-cols-2 gap-2">
      <KindChips label="Resistant to" kinds={resistant} />
      <KindChips label="Immune to" kinds={immune} />
    </div>
  );
}
