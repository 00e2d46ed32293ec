import { refuse } from '@/rules/core/action/refusal';
import { parseNotation, type Formula } from '@/rules/core/dice/notation';
import { excerpt, parseWholeNumber } from '@/rules/core/numbers';
import { searchKey } from '@/rules/core/words';
import type { DamageType } from '@/rules/daggerheart/character/traits';

// Reads the fields of a public record, however they happen to be written.

export type Raw = Record<string, unknown>;

export const isRaw = (value: unknown): value is Raw =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const MAX_TEXT = 20_000;

/** Markdown's marks are dropped. Anything else, HTML included, stays as the text that it is. */
const plainText = (text: string) =>
  text
    .slice(0, MAX_TEXT)
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐-–−]/g, '-')
    .replace(/[\u00a0\t]/g, ' ')
    .replace(/^ {0,8}[*-] /gm, '• ')
    .replace(/^(?:#{1,6}|>) ?/gm, '')
    .replace(/\*+|(?<!\w)_|_(?!\w)/g, '')
    .replace(/\n{2,}/g, '\n')
    .trim();

/** A string, `{"en-US": …}`, or paragraphs and lists of those. */
export function textOf(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return plainText(String(value));
  if (Array.isArray(value)) return value.map(textOf).filter(Boolean).join('\n');
  if (!isRaw(value)) return '';
  if (Array.isArray(value.list)) return value.list.map((item) => `• ${textOf(item)}`).join('\n');
  return textOf(value['en-US'] ?? value.paragraph ?? Object.values(value)[0]);
}

/** "GUARDIAN" is "Guardian". */
export function nameIn(value: unknown): string {
  const name = textOf(value).replace(/\s+/g, ' ').slice(0, 120);
  return name === name.toUpperCase()
    ? name
        .toLowerCase()
        .replace(/(?:^|[ _])\p{L}/gu, (start) => start.replace('_', ' ').toUpperCase())
    : name;
}

export const rawsIn = (value: unknown): Raw[] => (Array.isArray(value) ? value.filter(isRaw) : []);

export function numberIn(value: unknown, field: string, min: number, max: number): number {
  const number = parseWholeNumber(textOf(value), { min, max });
  return number.ok ? number.value : unreadable(value, field);
}

export function unreadable(value: unknown, field: string): never {
  const text = textOf(value);
  return refuse(
    text === '' ? `it has no ${field}` : `its ${field}, “${excerpt(text)}”, cannot be read`,
  );
}

/** "Very Close" and "VERY_CLOSE" are both `very-close`. A type may go on: "Horde (3/HP)". */
export function optionIn<const T extends string>(
  value: unknown,
  field: string,
  options: readonly T[],
): T {
  const words = `${searchKey(textOf(value))} `;
  return (
    options.find((option) => words.startsWith(`${searchKey(option)} `)) ?? unreadable(value, field)
  );
}

export function formulaIn(text: string, field: string): Formula {
  const formula = parseNotation(text);
  return formula.ok ? formula.value : unreadable(text, field);
}

export function damageTypeIn(text: string): DamageType {
  const isMagic = /mag/i.test(text);
  return isMagic && /phy/i.test(text) ? 'both' : isMagic ? 'magic' : 'physical';
}

/** "1d10+2 phy", "3 mag", "d10+7 phy or mag" */
export function damageOfText(value: unknown) {
  const text = textOf(value);
  return {
    formula: formulaIn(text.replace(/(?:direct|phy|mag).*$/is, ''), 'damage'),
    type: damageTypeIn(text),
  };
}

/** "5 / 11", "8/15", "4/None" or "None" */
export function thresholdsIn(value: unknown): [number | null, number | null] {
  const [major = null, severe = null] = textOf(value)
    .split('/')
    .map((part) => (/^none$/i.test(part.trim()) ? null : numberIn(part, 'thresholds', 0, 999)));
  return [major, severe];
}

/** The list under whichever of these names the record uses. */
export function passagesIn(raw: Raw, ...keys: string[]): { name: string; text: string }[] {
  const found = keys.map((key) => raw[key]).find((value) => value !== undefined);
  return rawsIn(isRaw(found) ? found.features : found).map((each) => ({
    name: textOf(each.name),
    text: textOf([each.text ?? each.description, each.question]),
  }));
}
