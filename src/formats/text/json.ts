import { getLocation, parse, visit, type ParseError } from 'jsonc-parser';
import { refuse } from '@/rules/core/action/refusal';
import { excerpt } from '@/rules/core/numbers';
import { startsLikeBackup } from '../backup';
import { MAX_DEPTH, MAX_RECORDS, requireFew, shallow, TOO_DEEP } from '../limits';
import { isRaw, valueAt } from '../raw';

// JSON as people really keep it: commented, re-saved by an editor, mailed, or pasted.

/** A list or an object with something in it, which a Markdown link or a [[note]] is not. */
const OPENING = /\{\s*["“/}]|\[\s*(?:\{|\/[/*])|^\s*\[[\s[]*(?:[\]"\d]|$)/;

/** Where JSON starts, after any words that introduce it, or -1. */
export const startOfJson = (text: string) => text.slice(0, 2000).search(OPENING);

function describeDamage(text: string, { offset, length }: ParseError, salvaged: unknown): string {
  if (offset + length >= text.length)
    return 'It is cut off before its end. Copy or download it again.';
  const { path } = getLocation(text, offset);
  const name = path
    .map((_, depth) => valueAt(salvaged, ...path.slice(0, depth)))
    .flatMap((owner) => (isRaw(owner) && typeof owner.name === 'string' ? owner.name : []))
    .at(-1);
  const field = path.findLast((key) => typeof key === 'string' && key !== '');
  const place = [
    `on line ${text.slice(0, offset).split('\n').length}`,
    name && `in “${excerpt(name)}”`,
    field && `at “${field}”`,
  ];
  return `Its JSON is damaged ${place.filter(Boolean).join(', ')}.`;
}

/** It builds nothing, and stops at the first record too many, so a vast file is refused at once. */
function requireShortLists(text: string): void {
  const counts: number[] = [];
  const begin = () => {
    const count = (counts.pop() ?? 0) + 1;
    requireFew(count, MAX_RECORDS, 'records');
    if (counts.push(count, 0) > MAX_DEPTH + 1) refuse(TOO_DEEP);
  };
  const end = () => void counts.pop();
  visit(text, { onObjectBegin: begin, onArrayBegin: begin, onObjectEnd: end, onArrayEnd: end });
}

function parseLeniently(text: string, errors: ParseError[]): unknown {
  try {
    return parse(text, errors, { allowTrailingComma: true });
  } catch {
    // It reports damage in `errors`, so it throws only when the stack runs out.
    return refuse(TOO_DEEP);
  }
}

export function parseJson(given: string): unknown {
  const bare = given.slice(Math.max(0, startOfJson(given))).trim();
  // A word processor curls the quotes that JSON needs straight.
  const text = /^[[{\s]*[“”]/.test(bare.slice(0, 200)) ? bare.replace(/[“”]/g, '"') : bare;
  if (!startsLikeBackup(text)) requireShortLists(text);
  const errors: ParseError[] = [];
  const data = shallow(parseLeniently(text, errors));
  const [first] = errors;
  if (!first) return data;

  // Mail adds a signature, but a second value would be data that is being passed over.
  const before: ParseError[] = [];
  parseLeniently(text.slice(0, first.offset), before);
  if (before.length > 0) refuse(describeDamage(text, first, data));
  if (/[[{]/.test(text.slice(first.offset)))
    refuse('It has more after its end. Import one backup or pack at a time.');
  return data;
}
