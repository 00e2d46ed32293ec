import { useState, type ReactNode } from 'react';
import type { Action } from '@/rules/core/action';
import { useDispatch } from '@/stores/dispatch';
import { Button } from '@/widgets/Button';
import { TextField } from '@/widgets/fields';
import { Form } from '@/widgets/Form';

interface AddByNameProps {
  label: string;
  /** For the button's name: "Add item". */
  noun: string;
  add: (name: string) => Action;
  autoFocus?: boolean;
  onAdded?: () => void;
  /** Any other fields. */
  children?: ReactNode;
}

export function AddByName({ label, noun, add, autoFocus, onAdded, children }: AddByNameProps) {
  const dispatch = useDispatch();
  const [name, setName] = useState('');

  async function submit() {
    if (!(await dispatch(add(name)))) return;
    setName('');
    onAdded?.();
  }

  return (
    <Form onSubmit={submit} className="flex flex-wrap items-end gap-1.5">
      <TextField
        label={label}
        autoFocus={autoFocus}
        value={name}
        onChange={setName}
        className={children ? 'basis-full' : 'flex-1'}
      />
      {children}
      <Button type="submit" aria-label={`Add ${noun}`} className="ml-auto">
        Add
      </Button>
    </Form>
  );
}
