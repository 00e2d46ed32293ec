import { useState } from 'react';
import { plural } from '@/rules/core/numbers';
import { dotted } from '@/rules/core/words';
import { MERIT_KINDS, meritList, type Merit } from '@/rules/witchgates/character/character';
import { usualBoxes } from '@/rules/witchgates/check/craft';
import { newId } from '@/stores/dispatch';
import { Chip } from '@/widgets/buttons/Chip';
import { Hint } from '@/widgets/display/text';
import { asChip, bind, bindLimit, type Bound } from '@/widgets/forms/bind';
import { Select, TextArea, TextField } from '@/widgets/forms/fields';
import { ListEditor } from '@/widgets/forms/ListEditor';
import { NumberField } from '@/widgets/forms/ParsedField';
import { DesignFields } from './DesignFields';

interface MeritFieldsProps extends Bound<Merit> {
  isNew: boolean;
  rulings: Record<string, string>;
}

function MeritFields({ isNew, rulings, ...merit }: MeritFieldsProps) {
  const field = bind(merit);
  const boxes = bindLimit(field('marks'));
  const [areBoxesTyped, setBoxesTyped] = useState(false);
  const usual = usualBoxes(merit.value, rulings);

  // A new merit's boxes follow its kind and benefits, until some are typed.
  const design: Bound<Merit> = {
    value: merit.value,
    onChange: (next) =>
      merit.onChange(
        isNew && !areBoxesTyped
          ? { ...next, marks: { ...next.marks, limit: usualBoxes(next, rulings) } }
          : next,
      ),
  };

  function typeBoxes(count: number) {
    setBoxesTyped(true);
    boxes.onChange(count);
  }

  return (
    <>
      <TextField label="Merit name" autoFocus={isNew} required {...field('name')} />
      <div className="grid grid-cols-2 gap-2">
        <Select label="Kind" options={MERIT_KINDS} {...bind(design)('kind')} />
        <NumberField label="Boxes" min={1} max={20} value={boxes.value} onChange={typeBoxes} />
      </div>
      {boxes.value !== usual && (
        <Hint>One like this usually has {plural(usual, 'box', 'boxes')}.</Hint>
      )}
      <TextArea label="What it does" {...field('text')} />
      <DesignFields {...design} />
      <TextField label="Drawback" placeholder="None" {...field('drawback')} />
      <Chip {...asChip(field('fuelled'))}>Each use spends an esoteric</Chip>
    </>
  );
}

export function MeritList({
  rulings = {},
  ...merits
}: Bound<Merit[]> & { rulings?: Record<string, string> }) {
  return (
    <ListEditor
      noun="merit"
      detail={({ kind, marks }) => dotted(kind, plural(marks.limit ?? 0, 'box', 'boxes'))}
      blank={() => meritList.make({ id: newId() })}
      {...merits}
    >
      {(merit, isNew) => <MeritFields {...merit} isNew={isNew} rulings={rulings} />}
    </ListEditor>
  );
}
