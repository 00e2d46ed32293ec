import { Plus, X } from 'lucide';
import { useState, type ReactNode } from 'react';
import { IconButton } from '@/widgets/buttons/Button';
import { Hint } from '@/widgets/display/text';
import { Panel } from '@/widgets/layout/Panel';

interface AddPanelProps {
  title: string;
  noun: string;
  /** Beside the title. */
  note?: ReactNode;
  /** Null where nothing may be added. */
  form: ((close: () => void) => ReactNode) | null;
  /** Shown while there is nothing to list. */
  empty?: string | false;
  children: ReactNode;
}

/** A list with a + that opens its form in place, where it covers nothing. */
export function AddPanel({ title, noun, note, form, empty, children }: AddPanelProps) {
  const [isAdding, setAdding] = useState(false);
  const toggle = (
    <IconButton
      icon={isAdding ? X : Plus}
      label={`New ${noun}`}
      aria-expanded={isAdding}
      onClick={() => setAdding(!isAdding)}
    />
  );
  return (
    <Panel
      title={title}
      actions={
        <>
          {note}
          {form && toggle}
        </>
      }
    >
      {isAdding && form ? form(() => setAdding(false)) : empty && <Hint>{empty}</Hint>}
      {children}
    </Panel>
  );
}
