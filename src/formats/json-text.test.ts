import { expect, test } from 'vitest';
import { decodeText, parseJson } from './json-text';

const DATA = { name: 'Zoë', list: [1, '"['] };
const TEXT = JSON.stringify(DATA, null, 2);
const utf16 = Buffer.from(`\uFEFF${TEXT}`, 'utf16le');

test.each([
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['a byte-order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', utf16],
  ['big-endian UTF-16', Buffer.from(utf16).swap16()],
  ['UTF-16 with no mark', utf16.subarray(2)],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
  ['a mail signature', Buffer.from(`${TEXT}\n\nSent from my phone`)],
  ['curly quotes', Buffer.from(TEXT.replace(/"(\w+)"/g, '“$1”'))],
])('reads %s', (_name, bytes) => {
  expect(parseJson(decodeText(bytes))).toEqual({ ok: true, value: DATA });
});

test.each([
  [' \n', 'empty'],
  [TEXT.slice(0, -4), 'cut off'],
  ['<html>', 'not a Tableside backup'],
  ['{"a":1,}', 'damaged'],
  ['['.repeat(1e6), 'nested'],
])('refuses text %#', (text, cause) => {
  expect(parseJson(text).reason).toContain(cause);
});
