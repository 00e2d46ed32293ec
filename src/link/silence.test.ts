import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watchForSilence } from './silence';

let provider, onSilent;
beforeEach(() => {
  vi.useFakeTimers();
  provider = Object.assign(new EventEmitter(), { isSynced: true, hasUnsyncedChanges: true });
  onSilent = vi.fn();
  watchForSilence(provider, onSilent);
});
afterEach(() => vi.useRealTimers());

function sendAndWait(seconds) {
  provider.emit('unsyncedChanges');
  vi.advanceTimersByTime(seconds * 1000);
}

test('a line on which anything is heard is left alone', () => {
  sendAndWait(4);
  provider.emit('message');
  vi.advanceTimersByTime(60_000);
  expect(onSilent).not.toHaveBeenCalled();
});

test('a first sync may take as long as it needs', () => {
  provider.isSynced = false;
  sendAndWait(25);
  expect(onSilent).not.toHaveBeenCalled();
});

test('a line that is only slow is cut at most once a minute', () => {
  for (let page = 0; page < 3; page++) sendAndWait(20);
  expect(onSilent).toHaveBeenCalledTimes(1);
  sendAndWait(20);
  expect(onSilent).toHaveBeenCalledTimes(2);
});
