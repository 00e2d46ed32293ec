import { sameData } from '@/rules/core/collections';
import { Chip, ChipRow } from '../buttons/Chip';
import { asMember, type Bound } from './bind';
import { Select, type FieldProps } from './fields';
import { toOptions, type Choices } from './options';

interface PickManyProps<T> extends Bound<T[]> {
  label: string;
  options: Choices<NoInfer<T>>;
}

/** Any of a few, as chips. */
export function PickMany<T extends string>({ label, options, ...picked }: PickManyProps<T>) {
  return (
    <ChipRow label={label}>
      {toOptions(options).map((option) => (
        <Chip key={option.id} {...asMember(picked, option.id)}>
          {option.label}
        </Chip>
      ))}
    </ChipRow>
  );
}

interface ValueSelectProps<T> extends FieldProps, Bound<T> {
  options: readonly { label: string; value: NoInfer<T> }[];
}

/** A Select whose options are any data, not ids. */
export function ValueSelect<T>({ options, value, onChange, ...field }: ValueSelectProps<T>) {
  return (
    <Select
      {...field}
      options={options.map(({ label }, id) => ({ id, label }))}
      value={options.findIndex((option) => sameData(option.value, value))}
      onChange={(at) => options[at] && onChange(options[at].value)}
    />
  );
}
