import type { Raw } from '../../raw';
import { plainText } from '../../text/plain-text';
import { fieldsOf, type Fields } from '../synonyms';

// A stat block as it is printed: in Markdown, or copied from a PDF with its lines broken anywhere.

// prettier-ignore
const LABELS = [
  'Motives (?:&|and) Tactics', 'Motives', 'Impulses', 'Tone(?: (?:&|and) Feel)?', 'Potential Adversaries',
  'Diffi ?culty', '(?:Base |Damage )?Thresholds', 'HP', 'Hit Points', 'Stress', 'ATK', 'Attack Modifier', 'Experiences?',
  'Trait Bonus', 'Trait', 'Range', 'Damage', 'Burden', '(?:Base|Armor) Score', 'Evasion(?: Bonus)?', 'Attack', 'Advantages',
].join('|');
const LABEL = new RegExp(`(?:^|[\\s|;•])(${LABELS}) ?:`, 'i');
const MARKS = String.raw`(?:<[^>\n]{1,40}>|[ \t>*_#-]){0,20}`;
const TIER_LINE = new RegExp(`^${MARKS}Tier:? ?\\d`, 'i');
const TELLING_LABEL = /(?:culty|HP|Burden|Score|Impulses|Advantages)[*_]*(?:<\/\w+>)? ?:/i;

/** The SRD's PDF sets its figures in private-use characters, from U+E541 for 1, and its ligatures as one. */
const withFigures = (text: string) =>
  text
    .replace(/[\ue541-\ue549]/g, (figure) => String(figure.charCodeAt(0) - 0xe540))
    .replaceAll('\ue53f', '0')
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'));

/** Each block starts on the line before its "Tier 1 Skulk". */
export function splitStatBlocks(text: string): string[] {
  const lines = withFigures(text)
    .split('\n')
    .filter((line) => /[\p{L}\d]/u.test(line));
  const tiers = lines.flatMap((line, at) => (TIER_LINE.test(line) ? at : []));
  // A feature's broken line may start with "Tier 2" too, but no figures follow it.
  const starts = tiers
    .filter((at, nth) => TELLING_LABEL.test(lines.slice(at, tiers[nth + 1]).join(' ')))
    .map((at) => Math.max(0, at - 1));
  if (starts.length === 0)
    return TELLING_LABEL.test(text) && /\bTier\b/i.test(text) ? [lines.join('\n')] : [];
  return starts.map((start, nth) => lines.slice(start, starts[nth + 1]).join('\n'));
}

/** Joins broken lines, and words that were split at the margin. A list keeps its lines. */
const unbroken = (text: string) =>
  text
    .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, '')
    .replace(/\n(?!•)/g, ' ')
    .replace(/^[\s|;•.]+|[\s|;•]+$/g, '');

const KIND =
  /\s*(?:[-—]\s*(Passive|Action|Reaction)\s*[:.]|\((Passive|Action|Reaction)\)\s*[:.]?)/i;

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

function featuresIn(text: string): Raw[] {
  const [lead = '', ...rest] = text.split(KIND);
  // Gear and Beastforms give no kind.
  if (rest.length === 0)
    return lead.split(/\n(?=[^.:\n]{1,60}: )/).flatMap((passage) => {
      const [, name, body = ''] = /^\s*([^:]+):([^]*)$/.exec(passage) ?? [];
      return name ? { name: unbroken(name), text: unbroken(body) } : [];
    });

  const features: Raw[] = [];
  let name = splitHeading(lead)[1];
  for (let at = 0; at < rest.length; at += 3) {
    const [dashed, bracketed, following = ''] = rest.slice(at, at + 3);
    const [body, next] = at + 3 < rest.length ? splitHeading(following) : [following, ''];
    features.push({ name: unbroken(name), type: dashed ?? bracketed, text: unbroken(body) });
    name = next;
  }
  return features;
}

function splitFeatures(block: string): [head: string, features: string] {
  const heading = /(?:^|\s)FEATURES?\b:?|^Features?(?::|$)/m.exec(block);
  if (heading)
    return [block.slice(0, heading.index), block.slice(heading.index + heading[0].length)];
  const first = block.search(KIND);
  const start = first < 0 ? block.length : block.lastIndexOf('\n', first - 1) + 1;
  return [block.slice(0, start), block.slice(start)];
}

/** "+2 | Claws: Melee | 1d6+2 phy" */
function attackIn(line: unknown): Fields {
  const pattern = /^([+-]? ?[\dd]+)[\s|,]+([^:|]+?) ?[:|] ?((?:very )?\w+)[\s|,-]+(.+)$/i;
  const [, modifier, weapon, range, damage] =
    (typeof line === 'string' && pattern.exec(line)) || [];
  return modifier ? { modifier, weapon, range, damage } : {};
}

const KIND_LINE = /^([^]*?)\s*\bTier:? ?(\d+)[\s,]*(\w+(?:\s?\([^)]*\))?)?([^]*)$/i;

export function fromStatBlock(marked: string): Fields {
  const block = marked.split('\n').map(plainText).filter(Boolean).join('\n');
  const [head, features] = splitFeatures(block);
  const [opening = '', ...pairs] = head.split(LABEL);
  const labelled: Raw = {};
  for (let at = 0; at < pairs.length; at += 2)
    labelled[(pairs[at] ?? '').replace('&', 'and')] ??= unbroken(pairs[at + 1] ?? '');
  const fields = fieldsOf(labelled);

  const [, title = opening, tier, type, about = ''] = KIND_LINE.exec(opening) ?? [];
  // An older layout names the slot and the tier last.
  const [footer = '', slot, lastTier] = /(?:(\w+) )?(?:Weapon|Armor) - Tier (\d)/.exec(block) ?? [];
  return {
    ...fields,
    ...attackIn(fields.modifier),
    name: title
      .trim()
      .split('\n')
      .at(tier ? -1 : 0),
    tier: tier ?? lastTier,
    type: type ?? slot,
    description: unbroken(about),
    features: featuresIn(features.replace(footer, '')),
  };
}
