import { clsx } from 'clsx';
import { ArrowUp, ChevronDown, Plus, Trash2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../buttons/Button';
import { Glyph } from '../display/Glyph';
import type { Bound } from './bind';

interface RowsEditorProps<T> extends Bound<T[]> {
  noun: string;
  blank: () => T;
  summary: (row: T) => string;
  children: (row: Bound<T>) => ReactNode;
}

/** An ordered list of rows with no ids, each folded away under what it says. Only the open one is drawn. */
export function RowsEditor<T>({
  noun,
  blank,
  summary,
  value: rows,
  onChange,
  children,
}: RowsEditorProps<T>) {
  const [open, setOpen] = useState<number | null>(null);

  function change(next: T[], opened: number | null) {
    setOpen(opened);
    onChange(next);
  }

  return (
    <div className="col-span-full space-y-2">
      {rows.map((row, at) => (
        <div key={at} className="rounded-xl border border-line px-2">
          <button
            type="button"
            aria-expanded={at === open}
            className="flex min-h-11 w-full items-center gap-2 py-1 text-left text-sm font-semibold"
            onClick={() => setOpen(at === open ? null : at)}
          >
            <span className="line-clamp-3 min-w-0 flex-1">{summary(row) || `New ${noun}`}</span>
            <Glyph
              icon={ChevronDown}
              className={clsx('size-4 shrink-0 text-soft', at === open && 'rotate-180')}
            />
          </button>
          {at === open && (
            <div className="grid grid-cols-2 items-end gap-2 pb-2">
              {children({ value: row, onChange: (next) => onChange(rows.with(at, next)) })}
              <div className="col-span-full flex gap-1.5">
                <Button
                  look="danger"
                  icon={Trash2}
                  onClick={() => change(rows.toSpliced(at, 1), null)}
                >
                  Remove {noun}
                </Button>
                {at > 0 && (
                  <IconButton
                    icon={ArrowUp}
                    label={`Move ${noun} up`}
                    onClick={() => change(rows.toSpliced(at, 1).toSpliced(at - 1, 0, row), at - 1)}
                  />
                )}
              </div>
            </div>
          )}
        </div>
      ))}
      <Button icon={Plus} onClick={() => change([...rows, blank()], rows.length)}>
        Add {noun}
      </Button>
    </div>
  );
}
