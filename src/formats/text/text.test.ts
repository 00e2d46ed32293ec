// @vitest-environment jsdom
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeText } from './decode';
import { parseJson } from './json';
import { plainText } from './plain-text';

const record = (name, description) =>
  JSON.stringify([
    { name, tier: 1, description, feats: [{ text: 'Make an attack against a target.' }] },
  ]);
const cyrillic = (text) =>
  Buffer.from([...text].map((each) => each.charCodeAt(0) - (each >= 'А' ? 0x350 : 0)));

describe('bytes to text', () => {
  const FRENCH = record('Zoë', 'Une épée très ancienne.');
  const RUSSIAN = record('Болотная ведьма', 'Старая ведьма заманивает путников в трясину.');
  const utf16 = () => Buffer.from(`\uFEFF${FRENCH}`, 'utf16le');
  const PROSE = 'The café is the one that stands at the end of the road, and the thing is in it.';
  const LATE = `${'the end of the road '.repeat(9000)}é`;

  test.each([
    ['a byte-order mark', Buffer.from(`\uFEFF${FRENCH}`), FRENCH],
    ['UTF-16', utf16(), FRENCH],
    ['big-endian UTF-16', utf16().swap16(), FRENCH],
    ['Windows-1252', Buffer.from(FRENCH, 'latin1'), FRENCH],
    ['Windows-1251', cyrillic(RUSSIAN), RUSSIAN],
    ['one accent in English prose', Buffer.from(PROSE), PROSE],
    ['an accent far in', Buffer.from(`${LATE}.`), `${LATE}.`],
    ['an accent at the very end', Buffer.from(LATE), LATE],
    ['a tiny file', Buffer.from('[]\n'), '[]\n'],
  ])('%s', (_name, bytes, text) => expect(decodeText(bytes)).toBe(text));

  test('UTF-8 is never taken for anything else', () => {
    const property = fc.property(fc.string({ unit: 'grapheme' }), fc.nat(400), (name, copies) => {
      const text = record(name, name).repeat(copies + 1);
      expect(decodeText(Buffer.from(text)) === text).toBe(true);
    });
    fc.assert(property, { numRuns: 25 });
  });
});

describe('JSON', () => {
  const DATA = { name: 'Zoë', list: [1, '"['] };
  const TEXT = JSON.stringify(DATA, null, 2);

  test.each([
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['a mail signature', `${TEXT}\n\nSent from my phone`],
    ['a line before it', `Here is my pack:\n${TEXT}`],
    ['curly quotes', TEXT.replace(/"(\w+)"/g, '“$1”')],
    ['comments and a trailing comma', `// Mine\n${TEXT.replace(']\n', '], /* more */\n')}`],
  ])('is read with %s', (_name, text) => expect(parseJson(text)).toEqual(DATA));

  test.each([
    [TEXT.slice(0, -4), 'cut off'],
    [`${TEXT}${TEXT}`, 'more after its end'],
    ['[{"name": "Toad",\n"hp": six, "stress": 1}]', 'on line 2, in “Toad”, at “hp”'],
    ['['.repeat(1e6), 'nested'],
    [`${'['.repeat(99)}${']'.repeat(99)}`, 'nested'],
  ])('is refused with its cause, %#', (text, cause) =>
    expect(() => parseJson(text)).toThrow(cause),
  );

  test('a list that is too long is refused before its end is reached, unless it is a backup’s', () => {
    const list = `[${'{},'.repeat(20_001)}`;
    expect(() => parseJson(`{"app":"tableside","kind":"pack","records":${list}`)).toThrow('20,000');
    expect(parseJson(`{"app":"tableside","kind":"backup","entries":${list}]}`)).toHaveProperty(
      'entries.20000',
    );
  });
});

test.each([
  ['<bold>Spend a Fear</bold>&nbsp;to <b>leap</b>', 'Spend a Fear to leap'],
  ['**Mark a Stress** to make them _Vulnerable_', 'Mark a Stress to make them Vulnerable'],
  ['<p>One</p><ul><li>Two</li></ul>', 'One\n• Two'],
  ['- One\n- Two', '• One\n• Two'],
  ['@UUID[Actor.x]{Toad} rolls [[/r 1d6]] at [[Fen|home]]', 'Toad rolls 1d6 at home'],
  ['-1 to Evasion', '-1 to Evasion'],
  ['If HP < 3, <name> flees & hides', 'If HP < 3, <name> flees & hides'],
  ['<img src=x onerror=alert(1)>', '<img src=x onerror=alert(1)>'],
])('the words of %s', (marked, words) => expect(plainText(marked)).toBe(words));
