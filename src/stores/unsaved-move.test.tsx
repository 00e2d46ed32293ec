import { beforeEach, expect, test, vi } from 'vitest';

const mark = (amount) => [{ call: { name: 'mark', args: [amount] } }];
const ATTEMPT = { game: 'daggerheart', attemptId: 'first', faces: [9, 3] };

function loadPage() {
  vi.resetModules();
  return import('./unsaved-move');
}

let page;
beforeEach(async () => {
  localStorage.clear();
  page = await loadPage();
  page.keepUnsavedMove(mark(2), ATTEMPT);
});

test('a kept move waits after a reload, until the very same is made by hand', async () => {
  expect(page.unsavedMove()).toBeUndefined();
  page = await loadPage();
  page.forgetIfOvertaken(mark(1));
  expect(page.unsavedMove()).toEqual({ ...ATTEMPT, calls: [{ name: 'mark', args: [2] }] });
  page.forgetIfOvertaken(mark(2));
  expect(page.unsavedMove()).toBeUndefined();
});

test('it is dropped if play goes on without a reload', async () => {
  page.forgetIfOvertaken(mark(1));
  expect((await loadPage()).unsavedMove()).toBeUndefined();
});
