import type { Raw } from '../../../raw';

// The features at the foot of a printed stat block.

/** Joins broken lines, and words that were split at the margin. A list keeps its lines. */
export const unbroken = (text: string) =>
  text
    .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, '')
    .replace(/\n(?!•)/g, ' ')
    .replace(/^[\s|;•.]+|[\s|;•]+$/g, '');

const KINDS = '(Passive|Action|Reaction|Evolution)';

/** "Leap - Action:" or "Leap (Action)". Under a heading, or on a web page, it may end a line or have its own. */
const KIND = new RegExp(
  String.raw`\s*(?:(?:[-—]\s*|(?<=\n))${KINDS}(?:\s*:|(?<!\n\w+)\s*(?:\.|[-—] )|(?=\n))|\(${KINDS}\)\s*[:.]?)`,
  'i',
);

export const isFeatureHeading = (line: string) =>
  /\b(?:feature|passive|action|reaction|evolution)s?\b/i.test(line);

/** A heading has no mark at its start, so it reaches back to the end of the sentence or the line before. */
function splitHeading(text: string): [before: string, heading: string] {
  const sentence = /(?:[^.!?:]|[.!?:](?!["')]?\s)){1,100}$/.exec(text.slice(-101))?.[0] ?? '';
  const words = sentence.replace(/^["')]*\s/, '');
  // A line of prose that lacks its full stop is not the first half of a broken name.
  const lastBreak = words.lastIndexOf('\n');
  const isProse = /(?:^|\s)(?:•|\p{Ll}{4})/u.test(words.slice(0, lastBreak + 1));
  const heading = isProse ? words.slice(lastBreak + 1) : words;
  return [text.slice(0, text.length - heading.length), heading];
}

const featuresOfNoKind = (text: string): Raw[] =>
  text.split(/\n(?=[^.:\n]{1,60}: )/).flatMap((passage) => {
    const [, name = '', body = ''] = /^(?:([^:]{1,80}):)?([^]*)$/.exec(passage) ?? [];
    const isEmpty = name === '' && /^(?:\P{L}*|\s*none\W*)$/iu.test(body);
    return isEmpty ? [] : { name: unbroken(name), text: unbroken(body) };
  });

export function featuresIn(text: string): Raw[] {
  const [lead = '', ...rest] = text.split(KIND);
  // Gear and Beastforms give no kind.
  if (rest.length === 0) return featuresOfNoKind(lead);

  const [before, first] = splitHeading(lead);
  const features = featuresOfNoKind(before);
  let name = first;
  for (let at = 0; at < rest.length; at += 3) {
    const [dashed, bracketed, following = ''] = rest.slice(at, at + 3);
    const [body, next] = at + 3 < rest.length ? splitHeading(following) : [following, ''];
    features.push({ name: unbroken(name), type: dashed ?? bracketed, text: unbroken(body) });
    name = next;
  }
  return features;
}

export function splitFeatures(block: string): [head: string, features: string] {
  const heading = /(?:^|\s)FEATURES?\b:?|^[Ff]eatures?(?::|$)/m.exec(block);
  if (heading)
    return [block.slice(0, heading.index), block.slice(heading.index + heading[0].length)];
  const first = block.search(KIND);
  const start = first < 0 ? block.length : block.lastIndexOf('\n', first - 1) + 1;
  return [block.slice(0, start), block.slice(start)];
}
