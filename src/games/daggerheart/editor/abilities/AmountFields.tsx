import { capitalise } from '@/rules/core/words';
import { DIE_SIDES, SCALES, type Amount } from '@/rules/daggerheart/abilities/amount';
import { TAGS, type Tag } from '@/rules/daggerheart/abilities/modifier';
import { scaleName, tagName } from '@/rules/daggerheart/abilities/wording/terms';
import { Chip } from '@/widgets/buttons/Chip';
import { asMember, bind, type Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { dieOptions } from '@/widgets/forms/options';
import { NumberField } from '@/widgets/forms/ParsedField';

const SCALE_OPTIONS = SCALES.map((id) => ({
  id,
  label: id === 'one' ? '1' : capitalise(scaleName(id)),
}));

export function AmountFields({ value, onChange }: Bound<Amount>) {
  // A figure that is typed takes the place of one for each tier.
  const field = bind<Amount>({
    value,
    onChange: (next) => onChange({ ...next, byTier: undefined }),
  });
  return (
    <>
      <NumberField
        label={value.die ? 'Number of dice' : 'Amount'}
        min={-99}
        max={99}
        value={value.amount ?? 1}
        onChange={field('amount').onChange}
      />
      <Select
        label="Die"
        options={[null, ...dieOptions(DIE_SIDES)]}
        value={value.die ?? null}
        onChange={field('die').onChange}
      />
      <Select
        label="Times"
        options={SCALE_OPTIONS}
        value={value.per ?? 'one'}
        onChange={field('per').onChange}
      />
      <NumberField
        label="Plus"
        min={-99}
        max={99}
        value={value.plus ?? 0}
        onChange={field('plus').onChange}
      />
    </>
  );
}

/** The conditions that are chosen, and a list to add another from. */
export function TagsField({ value: tags, onChange }: Bound<Tag[]>) {
  const others = TAGS.filter((tag) => !tags.includes(tag)).map((id) => ({
    id,
    label: capitalise(tagName(id)),
  }));
  return (
    <div className="col-span-full flex flex-wrap items-end gap-1.5">
      {tags.map((tag) => (
        <Chip key={tag} {...asMember({ value: tags, onChange }, tag)}>
          {capitalise(tagName(tag))}
        </Chip>
      ))}
      <Select<Tag | null>
        label={tags.length > 0 ? 'And only if' : 'Only if'}
        className="grow basis-36"
        options={[{ id: null, label: '–' }, ...others]}
        value={null}
        onChange={(tag) => tag && onChange([...tags, tag])}
      />
    </div>
  );
}
