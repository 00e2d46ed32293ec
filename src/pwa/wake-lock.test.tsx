import { renderHook } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { useWakeLock } from './wake-lock';

test('a lock that was refused or lost is asked for at the next tap, and one that is held is not', async () => {
  const lock = { released: false, release: vi.fn() };
  const request = vi.fn().mockRejectedValueOnce(new Error('Needs a tap')).mockResolvedValue(lock);
  Object.assign(navigator, { wakeLock: { request } });
  const { unmount } = renderHook(() => useWakeLock(true));
  expect(request).toHaveBeenCalledOnce();

  await userEvent.click(document.body);
  await userEvent.click(document.body);
  expect(request).toHaveBeenCalledTimes(2);

  lock.released = true;
  await userEvent.click(document.body);
  expect(request).toHaveBeenCalledTimes(3);

  unmount();
  await userEvent.click(document.body);
  expect(request).toHaveBeenCalledTimes(3);
  expect(lock.release).toHaveBeenCalledOnce();
});
