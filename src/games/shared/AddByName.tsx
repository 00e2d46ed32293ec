import { useState, type ReactNode } from 'react';
import type { Move } from '@/rules/core/action/move';
import { Button } from '@/widgets/buttons/Button';
import { TextField } from '@/widgets/forms/fields';
import { ActForm } from './acting';

interface AddByNameProps {
  label: string;
  /** For the button's name: "Add item". */
  noun: string;
  add: (name: string) => Move;
  autoFocus?: boolean;
  onAdded?: () => void;
  /** Any other fields. */
  children?: ReactNode;
}

export function AddByName({ label, noun, add, autoFocus, onAdded, children }: AddByNameProps) {
  const [name, setName] = useState('');

  function done() {
    setName('');
    onAdded?.();
  }

  return (
    <ActForm action={add(name)} onDone={done} className="flex flex-wrap items-end gap-1.5">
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
    </ActForm>
  );
}
