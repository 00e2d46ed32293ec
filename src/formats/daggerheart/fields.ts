import { refuse } from '@/rules/core/action/refusal';
import { parseNotation, type Formula } from '@/rules/core/dice/notation';
import { excerpt, normaliseSigns, type Range } from '@/rules/core/numbers';
import { searchKey } from '@/rules/core/words';
import { requireWithin } from '@/rules/daggerheart/catalogue/check-record';
import type { DamageType } from '@/rules/daggerheart/character/traits';
import { LIMITS } from '@/rules/daggerheart/figure-limits';
import { entriesIn, isRaw } from '../raw';
import { plainText } from '../text/plain-text';
import { fieldsOf, type Fields } from './synonyms';

// Reads one field of a record, however it happens to be written.

/** Tells the preview what a reader assumed, or left out. */
export type Note = (text: string) => void;

/** A string, `{"en-US": …}`, or paragraphs and lists of those. */
export function textOf(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return plainText(String(value));
  if (Array.isArray(value)) return value.map(textOf).filter(Boolean).join('\n');
  if (!isRaw(value)) return '';
  if (Array.isArray(value.list)) return bulleted(value.list);
  return textOf(value['en-US'] ?? value.paragraph ?? Object.values(value)[0]);
}

export const bulleted = (items: readonly unknown[]) =>
  items.map((item) => `• ${textOf(item)}`).join('\n');

/** For pieces that are plain text already. */
export const paragraphs = (...texts: string[]) => texts.filter(Boolean).join('\n');

/** A list, or one text, after its label. */
export const labelled = (label: string, value: unknown) =>
  textOf(value) && `${label}: ${textOf(value).replaceAll('\n', ', ')}`;

const SMALL_WORD = / (?:A|An|And|At|Of|On|In|The|To)(?= )/g;

/** "HEAD_OF THE GUARD" is "Head of the Guard". */
export const titleCase = (words: string) =>
  words
    .toLowerCase()
    .replaceAll('_', ' ')
    .replace(/(?:^|[ (-])\p{L}/gu, (start) => start.toUpperCase())
    .replace(SMALL_WORD, (word) => word.toLowerCase());

export function nameIn(value: unknown): string {
  const name = textOf(value).replaceAll('\n', ' ');
  return name === name.toUpperCase() ? titleCase(name) : name;
}

export function unreadable(value: unknown, field: string): never {
  const text = textOf(value);
  return refuse(
    text === '' ? `it has no ${field}` : `its ${field}, “${excerpt(text)}”, cannot be read`,
  );
}

export const isNone = (value: unknown) => /^(?:none|null|n\/a|[-—~]?)$/i.test(textOf(value));

export function numberIn(value: unknown, field: string, range: Range): number {
  // A spreadsheet may write 4 as 4.0, 4,0 or 4.00E+00.
  const digits = normaliseSigns(textOf(value))
    .replace(/^([+-]) /, '$1')
    .replace(/,0{1,2}$/, '');
  if (!/^[+-]?\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i.test(digits)) unreadable(value, field);
  const number = Number(digits) + 0;
  requireWithin(field, number, range);
  return number;
}

export function tierIn(value: unknown, note: Note): number {
  if (value === undefined) note('It has no tier, so it is tier 1.');
  return numberIn(textOf(value ?? 1).replace(/^(?:tier ?|t)(?=\d)/i, ''), 'tier', LIMITS.tier);
}

/** "Very Close", "veryClose" and "VERY_CLOSE" are all `very-close`. It may go on: "Horde (3/HP)". */
export function findOption<const T extends string>(value: unknown, options: readonly T[]) {
  const words = `${searchKey(textOf(value).replace(/([a-z])([A-Z])/g, '$1 $2'))} `;
  return options.find((option) => words.startsWith(`${searchKey(option)} `));
}

export const optionIn = <const T extends string>(
  value: unknown,
  field: string,
  options: readonly T[],
): T => findOption(value, options) ?? unreadable(value, field);

export function formulaIn(text: string, field: string): Formula {
  const formula = parseNotation(text);
  if (formula.ok) return formula.value;
  return /^That is too many/.test(formula.reason)
    ? refuse(`its ${field}, “${excerpt(text)}”, has more dice or sides than can be rolled`)
    : unreadable(text, field);
}

function damageTypeIn(text: string): DamageType {
  const isMagic = /mag/i.test(text);
  return isMagic && /phy/i.test(text) ? 'both' : isMagic ? 'magic' : 'physical';
}

/** `{ dice: "D8" }` or `{ dice: [{ quantity: 2, die: "D6" }] }`, with a modifier and a type. */
function damageAsText(value: unknown): string {
  if (!isRaw(value)) return textOf(value);
  const { dice = [], modifier = 0, type } = fieldsOf(value);
  const groups = [dice]
    .flat()
    .map((group) =>
      isRaw(group) ? textOf(fieldsOf(group).quantity) + textOf(fieldsOf(group).dice) : group,
    );
  return `${[...groups, modifier].map(textOf).join('+').replace('+-', '-')} ${textOf(type)}`;
}

/** "1d10+2 phy", "3 mag", "d10+7 phy or mag". Some tools keep the type apart. */
export function damageIn(value: unknown, type?: unknown, note?: Note) {
  const text = damageAsText(value);
  const figures = text.replace(/\(?(?:direct|phy|mag|damage).*$/is, '');
  // "2d6 fire", or the type in another language.
  const [, dice = figures, word] = /^(.*\d) (\p{L}{3,})\.? ?$/u.exec(figures) ?? [];
  if (word && !/phy|mag/i.test(text + textOf(type)))
    note?.(`Its damage type, “${excerpt(word)}”, is not known, so it is physical.`);
  return {
    formula: formulaIn(dice, 'damage'),
    type: damageTypeIn(/phy|mag/i.test(text) ? text : textOf(type)),
    isDirect: /direct/i.test(text),
  };
}

/** A day and a month, as a spreadsheet shows them: 15-Aug, 8/15/2026, 2026-08-15. */
const DATE = /^\d+[-./ ]+(?:\p{L}{3}|\d+[-./]\d+)|^\p{L}{3}[-. ]+\d+$/u;

/** "5 / 11", "4/None", "None", [5, 11], or a field for each, as two values still to be read. */
export function thresholdsIn({ thresholds: value, minor, major, severe }: Fields): unknown[] {
  // DaggerForge names each after the damage that lies below it.
  if (isNone(value) && !isRaw(value) && !Array.isArray(value))
    return severe === undefined && minor !== undefined ? [minor, major] : [major, severe];
  if (Array.isArray(value)) return value;
  if (isRaw(value)) return thresholdsIn(fieldsOf(value));
  const text = textOf(value);
  if (DATE.test(text) && !/none/i.test(text))
    refuse(
      `a spreadsheet has made a date of its thresholds, “${text}”: format that column as text`,
    );
  return text.split(/[/|,]/);
}

export interface Passage {
  name: string;
  text: string;
  /** The feature's own fields, for a reader that needs more. */
  given: unknown;
}

function passageOf(given: unknown): Passage {
  if (!isRaw(given)) {
    const [, name = '', text = ''] = /^(?:([^.:\n]{1,80}): )?([^]*)$/.exec(textOf(given)) ?? [];
    return { name, text, given };
  }
  const { name, cost, text, description, bullets, textAfter, questions } = fieldsOf(given);
  const body = textOf(text ?? description);
  // DaggerForge keeps the cost apart, even where the sentence starts with it.
  const price = body.toLowerCase().includes(textOf(cost).toLowerCase()) ? '' : textOf(cost);
  const joint = /^\p{Ll}/u.test(body) ? ' ' : '. ';
  return {
    name: nameIn(name),
    text: paragraphs(
      price ? price + joint + body : body,
      Array.isArray(bullets) ? bulleted(bullets) : '',
      textOf([textAfter, questions]),
    ),
    given,
  };
}

/** One cell of a spreadsheet may hold them all, a line to each. */
const NEXT_FEATURE = /\n(?=[^.:\n]{1,80}[-(] ?(?:passive|action|reaction)\)?:)/i;

/** A list of features, one alone, or each text under its name. */
export function passagesIn(value: unknown): Passage[] {
  const { features, name } = fieldsOf(value);
  if (features) return passagesIn(features);
  if (isRaw(value) && !name)
    return entriesIn(value).map(([key, text]) => passageOf({ name: key, text }));
  if (isNone(value) && !Array.isArray(value)) return [];
  const all = typeof value === 'string' ? value.split(NEXT_FEATURE) : [value].flat();
  return all.map(passageOf);
}
