import { Plus, Trash2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { upsert } from '@/rules/core/collections';
import { Button } from '../buttons/Button';
import { Disclosure } from '../layout/Disclosure';
import type { Bound } from './bind';

interface ListEditorProps<T> extends Bound<T[]> {
  noun: string;
  blank: () => T;
  detail?: (item: T) => string;
  /** `isNew` lets the first field take the focus. */
  children: (item: Bound<T>, isNew: boolean) => ReactNode;
}

/** A list of things with fields of their own, each folded away under its name. */
export function ListEditor<T extends { id: string; name: string }>(props: ListEditorProps<T>) {
  const { noun, value: items, onChange, blank, detail, children } = props;
  const [added, setAdded] = useState<string | null>(null);

  function add() {
    const item = blank();
    setAdded(item.id);
    onChange([...items, item]);
  }

  return (
    <div className="space-y-2">
      {items.map((item) => (
        <Disclosure
          key={item.id}
          summary={
            <>
              <bdi>{item.name || `New ${noun}`}</bdi>{' '}
              <span className="text-xs font-normal text-soft">{detail?.(item)}</span>
            </>
          }
          startsOpen={item.id === added}
          className="rounded-xl border border-line px-3"
        >
          {children(
            { value: item, onChange: (next) => onChange(upsert(items, next)) },
            item.id === added,
          )}
          <Button
            look="danger"
            icon={Trash2}
            onClick={() => onChange(items.filter((each) => each !== item))}
          >
            Remove {item.name || noun}
          </Button>
        </Disclosure>
      ))}
      <Button icon={Plus} onClick={add}>
        Add {noun}
      </Button>
    </div>
  );
}
