import { refuse, tryRule, type Result } from '@/rules/core/action/refusal';

// JSON as people really keep it: re-saved by an editor, mailed, or pasted.

export const MEGABYTE = 1024 * 1024;
const MAX_DEPTH = 64;

/** UTF-16 shows in its byte-order mark, or else in the zero beside each ASCII character. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isLittle = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBig = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  if (isLittle || isBig) return new TextDecoder(isLittle ? 'utf-16le' : 'utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    // What older Windows editors call ANSI.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from(
  '"\\[]{}',
  (each) => each.charCodeAt(0),
);

/** Where the first bracket closes, or null if it never does. It stops at a depth that no real file has. */
function endOfValue(text: string): number | null {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) isInString = !isInString;
    else if (isInString) at += Number(code === BACKSLASH);
    else if (code === OPEN_LIST || code === OPEN_OBJECT) depth++;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    if (depth === 0) return at + 1;
    if (depth > MAX_DEPTH)
      refuse(`It is nested more than ${MAX_DEPTH} levels deep, which no backup or pack is.`);
  }
  return null;
}

export const NOT_OURS = 'It is not a Tableside backup or a content pack.';

export function parseJson(given: string): Result<unknown> {
  return tryRule(() => {
    const trimmed = given.trim();
    if (trimmed === '') refuse('It is empty.');
    if (!/^[[{]/.test(trimmed)) refuse(`${NOT_OURS} Those are JSON, and this is not.`);
    // A word processor curls the quotes that JSON needs straight.
    const text = /^[[{\s]*[“”]/.test(trimmed.slice(0, 200))
      ? trimmed.replace(/[“”]/g, '"')
      : trimmed;
    const end =
      endOfValue(text) ?? refuse('It is cut off before its end. Copy or download it again.');
    // Mail adds a signature, but a second value would be data that is being passed over.
    if (/[[{]/.test(text.slice(end)))
      refuse('It has more after its end. Import one backup or pack at a time.');
    try {
      return JSON.parse(text.slice(0, end)) as unknown;
    } catch (error) {
      return refuse(`Its JSON is damaged: ${error instanceof Error ? error.message : ''}`);
    }
  });
}
