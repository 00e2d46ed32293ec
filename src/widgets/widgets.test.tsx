import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Heart } from 'lucide';
import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { dice } from '@/rules/core/dice/dice';
import { percent } from '@/rules/core/numbers';
import { Track } from './display/Track';
import { Form } from './forms/Form';
import { NumberField, OptionalNumberField } from './forms/ParsedField';
import { DicePad } from './rolls/DicePad';

function BonusForm({ onSave }) {
  const [bonus, setBonus] = useState(0);
  return (
    <Form onSubmit={() => onSave(bonus)}>
      <NumberField label="Bonus" min={-9} max={9} value={bonus} onChange={setBonus} />
    </Form>
  );
}

async function submitBonus(text) {
  const onSave = vi.fn();
  render(<BonusForm onSave={onSave} />);
  await userEvent.clear(screen.getByLabelText('Bonus'));
  await userEvent.keyboard(`${text}{Enter}`);
  return onSave;
}

test.each([
  ['+2', 2],
  [' 2 ', 2],
  ['−1', -1],
  ['9-5', 4],
])('a number field takes “%s”', async (text, value) => {
  expect(await submitBonus(text)).toHaveBeenCalledWith(value);
});

test('a number field explains anything else, keeps it, and stops its form', async () => {
  expect(await submitBonus('2x')).not.toHaveBeenCalled();
  expect(screen.getByRole('alert')).toHaveTextContent('“2x” is not a whole number');
  expect(screen.getByLabelText('Bonus')).toHaveValue('2x');
});

test('an amount takes a sum from a keypad that has only digits', async () => {
  const onSave = vi.fn();
  function DamageForm() {
    const [damage, setDamage] = useState(null);
    return (
      <Form onSubmit={() => onSave(damage)}>
        <OptionalNumberField label="Damage" min={0} max={999} value={damage} onChange={setDamage} />
      </Form>
    );
  }
  render(<DamageForm />);
  await userEvent.type(screen.getByLabelText('Damage'), '9');
  await userEvent.dblClick(screen.getByRole('button', { name: 'Plus' }));
  expect(screen.getByLabelText('Damage')).toHaveValue('9+');
  expect(screen.queryByRole('alert')).toBeNull();
  await userEvent.keyboard('5{Enter}');
  expect(onSave).toHaveBeenCalledWith(14);
});

test('the pad refuses a face that the die lacks, and answers only when every die is in', async () => {
  const onDone = vi.fn();
  render(<DicePad specs={dice(2, 12, 'hope', 'Hope')} onDone={onDone} />);
  await userEvent.type(screen.getByLabelText('Type the d12'), '13{Enter}');
  expect(screen.getByRole('alert')).toHaveTextContent('A d12 has no 13');
  await userEvent.click(screen.getByRole('button', { name: '7' }));
  expect(onDone).not.toHaveBeenCalled();
  await userEvent.click(screen.getByRole('button', { name: '12' }));
  expect(onDone).toHaveBeenCalledWith([7, 12]);
});

test('a track reads in words', () => {
  render(
    <Track look={{ name: 'HP', icon: Heart, counts: 'marks' }} track={{ value: 1, limit: 6 }} />,
  );
  expect(screen.getByRole('meter', { name: 'HP' })).toHaveAttribute(
    'aria-valuetext',
    '1 marked, 5 left',
  );
});

test('odds never round to a false certainty', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});
