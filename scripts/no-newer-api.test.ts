import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

// Through the project's own configuration, as if this were a file of the app.
const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId === 'browsers/no-newer-api' });

test.each([
  ['URL.canParse("a")', ['URL.canParse']],
  ['const { canParse } = window.URL', ['URL.canParse']],
  ['document.querySelector("a")?.checkVisibility()', ['Element.checkVisibility']],
  ['AbortSignal.any([])', ['AbortSignal.any']],
  ['requestIdleCallback(() => 1)', ['Window.requestIdleCallback']],
  ['new window.Highlight()', ['Highlight']],
  ['[1].toSorted(); AbortSignal.timeout(1); ({ canParse: 1 }).canParse', []],
])('the lint finds in %s: %j', async (code, names) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: 'src/pwa/install.ts' });
  expect(messages.map(({ message }) => message.split(' is missing')[0])).toEqual(names);
});
