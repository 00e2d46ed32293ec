import type { Result } from './action/refusal';

export interface Range {
  min: number;
  max: number;
}

/** One labelled part of a sum: "Agility +2". */
export interface Term {
  label: string;
  value: number;
}

export const sum = (values: readonly number[]) => values.reduce((total, each) => total + each, 0);

export const sumOf = (terms: readonly Term[]) => sum(terms.map((term) => term.value));

export const nonZero = (terms: readonly Term[]) => terms.filter((term) => term.value !== 0);

export const clamp = (value: number, min: number, max: number) =>
  Math.max(min, Math.min(max, value));

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: Math.max(0, count) }, (_, index) => make(index));

/** With a real minus sign. */
export const plain = (value: number) => (value < 0 ? `−${-value}` : String(value));

export const signed = (value: number) => (value < 0 ? plain(value) : `+${value}`);

/** "a 7", "an 8", as they are said. For a number under 1,000. */
export const withArticle = (value: number) =>
  `${/^(8|1[18]$)/.test(String(value)) ? 'an' : 'a'} ${plain(value)}`;

export const plural = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;

/** Phone keyboards and pasted text bring full-width digits and several kinds of minus sign. */
export const normaliseSigns = (text: string) => text.normalize('NFKC').replace(/[‐-―−]/g, '-');

export function parseWholeNumber(text: string, { min, max }: Range): Result<number> {
  const typed = normaliseSigns(text).trim();
  const range = `from ${plain(min)} to ${plain(max)}`;
  if (typed === '') return { ok: false, reason: `Enter a whole number ${range}.` };
  if (!/^[+-]?\s*\d+$/.test(typed)) {
    return { ok: false, reason: `“${excerpt(text)}” is not a whole number. Enter one ${range}.` };
  }
  // Adding 0 turns "-0" into 0.
  const value = Number(typed.replace(/\s/g, '')) + 0;
  if (value < min || value > max) {
    return { ok: false, reason: `${excerpt(text)} is out of range. Enter a number ${range}.` };
  }
  return { ok: true, value };
}

/** A whole number, or a sum of them: "9+5", "12 − 3". */
export function parseSum(text: string, range: Range): Result<number> {
  const typed = normaliseSigns(text).trim();
  if (!/^(?:[+-]\s*)?\d{1,9}(?:\s*[+-]\s*\d{1,9})+$/.test(typed))
    return parseWholeNumber(text, range);
  const parts = typed.replace(/\s/g, '').split(/(?=[+-])/);
  return parseWholeNumber(plain(sum(parts.map(Number))), range);
}

/** Enough of what someone typed to quote it back in a message. */
export function excerpt(text: string): string {
  const characters = Array.from(text.trim());
  return characters.length > 20 ? `${characters.slice(0, 20).join('')}…` : characters.join('');
}

/** Never rounds a possible result to 0% or an uncertain one to 100%. */
export function percent(chance: number): string {
  const EXACT = 1e-12;
  if (chance > EXACT && chance < 0.005) return '<1%';
  if (chance >= 0.995 && chance < 1 - EXACT) return '>99%';
  return `${Math.round(chance * 100)}%`;
}
