import type { ReactNode } from 'react';
import type { Named } from '@/rules/core/sheet/schema';
import { capitalise } from '@/rules/core/words';
import { newId } from '@/stores/dispatch';
import { bind, type Binder, type Bound } from '@/widgets/forms/bind';
import { TextField } from '@/widgets/forms/fields';
import { ListEditor } from '@/widgets/forms/ListEditor';
import { Panel } from '@/widgets/layout/Panel';

interface ListFieldsProps<T> extends Bound<T[]> {
  noun: string;
  list: { make: (given: { id: string }) => NoInfer<T> };
  suggestions?: readonly string[];
  /** Shown beside its name while it is folded away. */
  detail?: (item: T) => string;
  /** An item's fields other than its name. */
  children?: (field: Binder<T>, item: Bound<T>) => ReactNode;
}

/** Edits one of a sheet's lists. */
export function ListFields<T extends Named>(props: ListFieldsProps<T>) {
  const { noun, list, suggestions, children, ...items } = props;
  return (
    <ListEditor noun={noun} blank={() => list.make({ id: newId() })} {...items}>
      {(item, isNew) => (
        <>
          <TextField
            label={`${capitalise(noun)} name`}
            autoFocus={isNew}
            required
            suggestions={suggestions}
            value={item.value.name}
            onChange={(name) => item.onChange({ ...item.value, name })}
          />
          {children?.(bind(item), item)}
        </>
      )}
    </ListEditor>
  );
}

export function ListPanel<T extends Named>(props: ListFieldsProps<T> & { title: string }) {
  const { title, ...list } = props;
  return (
    <Panel title={title}>
      <ListFields {...list} />
    </Panel>
  );
}
