import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { Action } from '@/rules/core/action/action';
import { Button } from '@/widgets/buttons/Button';
import { TextField } from '@/widgets/forms/fields';
import { ActForm } from '../acting';

/** Adds a number or dice to a roll that has already been thrown. */
export function LateBonus({ add }: { add: (notation: string) => Action }) {
  const [notation, setNotation] = useState<string | null>(null);
  if (notation === null) {
    return (
      <Button look="quiet" icon={Plus} onClick={() => setNotation('')}>
        Add a bonus
      </Button>
    );
  }
  return (
    <ActForm
      action={add(notation)}
      onDone={() => setNotation(null)}
      className="flex w-full items-end gap-1.5"
    >
      <TextField
        label="Late bonus"
        placeholder="+2 or 1d6"
        autoFocus
        autoCapitalize="off"
        value={notation}
        onChange={setNotation}
        className="flex-1"
      />
      <Button type="submit">Add</Button>
      <Button look="quiet" onClick={() => setNotation(null)}>
        Cancel
      </Button>
    </ActForm>
  );
}
