import { signed, sumOf } from '@/rules/core/numbers';
import { capitalise } from '@/rules/core/words';
import {
  MAX_HOPE,
  MAX_LEVEL,
  MAX_SLOTS,
  type CharacterValues,
} from '@/rules/daggerheart/character';
import { proficiencyOf, thresholdOf } from '@/rules/daggerheart/derived';
import { TRAIT_SPREAD } from '@/rules/daggerheart/save-character';
import { TRAITS } from '@/rules/daggerheart/traits';
import { bind, bindLimit, type Bound } from '@/widgets/bind';
import { Select, TextField } from '@/widgets/fields';
import { Hint, Panel } from '@/widgets/Panel';
import { NumberField, OptionalNumberField } from '@/widgets/ParsedField';

type SheetProps = Bound<CharacterValues>;

export function Identity({ isNew, ...sheet }: SheetProps & { isNew: boolean }) {
  const field = bind(sheet);
  return (
    <Panel title="Who">
      <div className="grid grid-cols-2 gap-2">
        <TextField label="Name" autoFocus={isNew} className="col-span-2" {...field('name')} />
        <TextField label="Pronouns" autoCapitalize="off" {...field('pronouns')} />
        <NumberField label="Level" min={1} max={MAX_LEVEL} {...field('level')} />
        <TextField label="Class" {...field('className')} />
        <TextField label="Subclass" {...field('subclass')} />
        <TextField label="Ancestry" {...field('ancestry')} />
        <TextField label="Community" {...field('community')} />
        <TextField label="Transformation" placeholder="None" {...field('transformation')} />
        <NumberField label="Scars" min={0} max={MAX_HOPE} {...field('scars')} />
      </div>
    </Panel>
  );
}

export function Traits(sheet: SheetProps) {
  const field = bind(sheet);
  const trait = bind(field('traits'));
  return (
    <Panel title="Traits">
      <Hint>A new character has {TRAIT_SPREAD.map(signed).join(', ')}, in any order.</Hint>
      <div className="grid grid-cols-3 gap-2">
        {TRAITS.map((name) => (
          <NumberField key={name} label={capitalise(name)} min={-9} max={20} {...trait(name)} />
        ))}
      </div>
      <Select label="Spellcast trait" options={[null, ...TRAITS]} {...field('spellcast')} />
    </Panel>
  );
}

export function Numbers(sheet: SheetProps) {
  const field = bind(sheet);
  const byHand = bind(field('byHand'));
  const workedOut = {
    major: thresholdOf(sheet.value, 'major'),
    severe: thresholdOf(sheet.value, 'severe'),
    proficiency: proficiencyOf(sheet.value),
  };
  return (
    <Panel title="Numbers">
      <div className="grid grid-cols-3 gap-2">
        <OptionalNumberField label="Evasion" min={0} max={40} {...byHand('evasion')} />
        <NumberField label="HP slots" min={1} max={MAX_SLOTS} {...bindLimit(field('hp'))} />
        <NumberField label="Stress slots" min={1} max={MAX_SLOTS} {...bindLimit(field('stress'))} />
      </div>
      <Hint>These follow from level and armor. Type over one if your sheet says otherwise.</Hint>
      <div className="grid grid-cols-3 gap-2">
        {(['major', 'severe', 'proficiency'] as const).map((name) => (
          <OptionalNumberField
            key={name}
            label={capitalise(name)}
            placeholder={String(sumOf(workedOut[name].sources))}
            min={1}
            max={name === 'proficiency' ? 20 : 200}
            {...byHand(name)}
          />
        ))}
      </div>
    </Panel>
  );
}
