import { Target } from 'lucide';
import { useState } from 'react';
import type { Move } from '@/rules/core/action/move';
import { useDispatch } from '@/stores/dispatch';
import { Button } from '@/widgets/buttons/Button';
import { useBound } from '@/widgets/forms/bind';
import { Form } from '@/widgets/forms/Form';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';

interface NumberFormProps {
  label: string;
  act: (value: number) => Move;
  onDone: () => void;
  min?: number;
}

export function NumberForm({ label, act, onDone, min = 0 }: NumberFormProps) {
  const dispatch = useDispatch();
  const number = useBound<number | null>(null);

  async function submit() {
    if (number.value === null || (await dispatch(act(number.value)))) onDone();
  }

  return (
    <Form onSubmit={submit} className="flex w-full items-end gap-1.5">
      <OptionalNumberField
        label={label}
        autoFocus
        min={min}
        max={999_999}
        className="flex-1"
        {...number}
      />
      <Button type="submit">Set</Button>
      <Button look="quiet" onClick={onDone}>
        Cancel
      </Button>
    </Form>
  );
}

/** Asks for a number in place. It stands out while one is needed. */
export function NumberButton({
  label,
  act,
  isNeeded,
}: Pick<NumberFormProps, 'label' | 'act'> & { isNeeded?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  if (isOpen) return <NumberForm label={label} act={act} onDone={() => setOpen(false)} />;
  return (
    <Button look={isNeeded ? 'plain' : 'quiet'} icon={Target} onClick={() => setOpen(true)}>
      {label}
    </Button>
  );
}
