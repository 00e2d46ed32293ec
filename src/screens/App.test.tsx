import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { rename } from '@/rules/core/table/roster';
import { db } from '@/storage/database';
import { reload } from '@/stores/journal';
import { sampleTable } from '@/testing/daggerheart';
import { App } from './App';

let play;
beforeEach(async () => {
  ({ play } = await sampleTable());
  await reload();
  history.replaceState(null, '', '/play/mira/sheet');
  render(<App />);
  await screen.findByRole('meter', { name: 'Hope' });
});

test('a failed save is shown, and the change is not', async () => {
  const full = Object.assign(new Error('Aborted'), { inner: { name: 'QuotaExceededError' } });
  vi.spyOn(db, 'transaction').mockRejectedValueOnce(full);
  await userEvent.click(screen.getByRole('button', { name: 'Gain Hope' }));
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'not saved. This device is out of storage',
  );
  expect(screen.getByRole('meter', { name: 'Hope' })).toHaveAttribute('aria-valuenow', '3');
});

test('a forbidden move is refused with its reason', async () => {
  await userEvent.click(screen.getByRole('button', { name: 'Clear Stress' }));
  expect(await screen.findByRole('alert')).toHaveTextContent('Mira Thorne has no Stress marked.');
});

test('typing straight after a roll does not bring back its options', async () => {
  const button = (name) => screen.getByRole('button', { name });
  await userEvent.click(button(/^Agility/));
  await userEvent.click(await screen.findByRole('button', { name: 'Advantage' }));
  // With no more frames, the builder stays as it is when the result first shows.
  const frames = vi.spyOn(globalThis, 'requestAnimationFrame').mockReturnValue(0);
  onTestFinished(() => frames.mockRestore());
  await userEvent.click(button('Roll dice'));
  const result = await screen.findByRole('region', { name: 'Result' });

  const difficulty = screen.getAllByLabelText(/Difficulty/).find((each) => !result.contains(each));
  act(() => difficulty.focus());
  await userEvent.keyboard('7');
  expect(difficulty).toHaveValue('7');
  expect(button('Advantage')).not.toBePressed();
});

test('a name stays text', async () => {
  const name = '<img src=x onerror=alert(1)> ميرا 🐉';
  await play.play(rename('mira', name));
  await act(reload);
  expect(await screen.findByRole('heading', { level: 1, name })).toBeInTheDocument();
  expect(document.querySelector('img[src=x]')).toBeNull();
});
