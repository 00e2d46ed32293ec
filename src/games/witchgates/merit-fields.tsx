import { plural } from '@/rules/core/numbers';
import { dotted } from '@/rules/core/words';
import { MERIT_KINDS, meritList, type Merit } from '@/rules/witchgates/character/character';
import { BASE_BOXES } from '@/rules/witchgates/character/merits';
import { newId } from '@/stores/dispatch';
import { Chip } from '@/widgets/buttons/Chip';
import { asChip, bind, bindLimit, type Bound } from '@/widgets/forms/bind';
import { Select, TextArea, TextField } from '@/widgets/forms/fields';
import { ListEditor } from '@/widgets/forms/ListEditor';
import { NumberField } from '@/widgets/forms/ParsedField';
import { DesignFields } from './DesignFields';

function MeritFields({ isNew, ...merit }: Bound<Merit> & { isNew: boolean }) {
  const field = bind(merit);
  const changeKind = (kind: Merit['kind']) =>
    merit.onChange({
      ...merit.value,
      kind,
      marks: { ...merit.value.marks, limit: BASE_BOXES[kind] },
    });
  return (
    <>
      <TextField label="Merit name" autoFocus={isNew} required {...field('name')} />
      <div className="grid grid-cols-2 gap-2">
        <Select label="Kind" options={MERIT_KINDS} value={merit.value.kind} onChange={changeKind} />
        <NumberField label="Boxes" min={1} max={20} {...bindLimit(field('marks'))} />
      </div>
      <TextArea label="What it does" {...field('text')} />
      <DesignFields {...merit} />
      <TextField label="Drawback" placeholder="None" {...field('drawback')} />
      <Chip {...asChip(field('fuelled'))}>Each use spends an esoteric</Chip>
    </>
  );
}

export function MeritList(merits: Bound<Merit[]>) {
  return (
    <ListEditor
      noun="merit"
      detail={({ kind, marks }) => dotted(kind, plural(marks.limit ?? 0, 'box', 'boxes'))}
      blank={() => meritList.make({ id: newId() })}
      {...merits}
    >
      {(merit, isNew) => <MeritFields {...merit} isNew={isNew} />}
    </ListEditor>
  );
}
