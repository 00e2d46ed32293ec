import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Linter } from 'eslint';
import globals from 'globals';
import ts from 'typescript';
import { parser } from 'typescript-eslint';
import { expect, onTestFinished, test } from 'vitest';
import { noNewerApi } from './no-newer-api.js';

const SAMPLES = [
  ['URL.canParse("a")', 'URL.canParse'],
  ['const { canParse } = window.URL', 'URL.canParse'],
  ['document.querySelector("a")?.checkVisibility()', 'Element.checkVisibility'],
  ['AbortSignal.any([])', 'AbortSignal.any'],
  ['requestIdleCallback(() => 1)', 'Window.requestIdleCallback'],
  ['new window.Highlight()', 'Highlight'],
  ['[1].toSorted(); AbortSignal.timeout(1); ({ canParse: 1 }).canParse', null],
  ['navigator.share()', null],
];

/** With a program of this one file: the app's takes many seconds to load. */
function lint(code) {
  const cwd = mkdtempSync(join(tmpdir(), 'tableside-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const file = join(cwd, 'sample.ts');
  writeFileSync(file, code);
  const program = ts.createProgram([file], { lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'], types: [] });
  const config = {
    files: ['*.ts'],
    languageOptions: { parser, parserOptions: { programs: [program] }, globals: globals.browser },
    plugins: { browsers: { rules: { api: noNewerApi } } },
    rules: { 'browsers/api': ['error', ['Navigator.share']] },
  };
  return new Linter({ cwd }).verify(code, config, file);
}

test('the lint names each API that is too new, unless it is optional', () => {
  const messages = lint(SAMPLES.map(([code]) => code).join(';\n'));
  expect(
    messages.map(({ line, message }) => [SAMPLES[line - 1][0], message.split(' ')[0]]),
  ).toEqual(SAMPLES.filter(([, name]) => name));
});
