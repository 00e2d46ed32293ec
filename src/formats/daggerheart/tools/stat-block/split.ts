import { MAX_RECORDS, requireFew } from '../../../limits';
import { isFeatureHeading } from './features';

// Cuts a page or a note into its stat blocks.

const MARKS = String.raw`(?:<[^>\n]{1,40}>|[ \t>*_#-]){0,20}`;
const TIER_LINE = new RegExp(`^${MARKS}Tier:? ?\\d`, 'im');
/** "Bog Hag - Tier 2 Leader" */
const NAME_AND_TIER = /^(.{1,80}?)(?: [-–—|·] | \()([*_]*Tier \d \w+[^.\n]{0,20})$/gim;
const TELLING_LABEL =
  /(?:culty|HP|Burden|Score|Impulses|Advantages)[*_]*(?:<\/\w+>)? ?:|culty[*_|\s]+(?:\d|Thresholds)/i;

/** What a book prints between its stat blocks: a page's number and footer, or a chapter's heading. */
const FURNITURE =
  /^(?:\d* ?Daggerheart SRD[ \d.]*|[# ]*(?:TIER \d )?(?:ADVERSARIES|ENVIRONMENTS)(?: \(LEVELS? .*\))?)$/gm;

/** The SRD's PDF sets its figures in private-use characters, from U+E541 for 1, and its ligatures as one. */
const withFigures = (text: string) =>
  text
    .replace(/[\ue541-\ue549]/g, (figure) => String(figure.charCodeAt(0) - 0xe540))
    .replaceAll('\ue53f', '0')
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'));

/** A long name, set in capitals, runs over two lines. */
const BROKEN_NAME = /^(?!FEATURES)(\p{Lu}[\p{Lu} ,:'’-]{1,30})\n(?=\p{Lu}[\p{Lu} '’-]+\nTier )/gmu;

const levelOf = (line = '') => /^(#+) /.exec(line)?.[1]?.length ?? Infinity;

/** In a note, a block ends at the next heading that is as large as its own. */
function untilNextSection(lines: readonly string[]) {
  const own = levelOf(lines[0]);
  const figures = lines.findIndex((line) => TELLING_LABEL.test(line));
  const end = lines.findIndex(
    (line, at) => at > figures && at > 1 && levelOf(line) <= own && !isFeatureHeading(line),
  );
  return own === Infinity || end < 0 ? lines : lines.slice(0, end);
}

/** Each block starts on the line before its "Tier 1 Skulk". */
export function splitStatBlocks(text: string): string[] {
  // Not every such line starts a block, but twice the limit of them is past it.
  const most = 2 * MAX_RECORDS;
  requireFew(text.split(TIER_LINE, most + 1).length / 2, MAX_RECORDS, 'records');

  const lines = withFigures(text)
    .split('\n')
    .map((line) => line.replace(/^[> ]+/, '').trimEnd())
    .join('\n')
    .replace(FURNITURE, '')
    .replace(BROKEN_NAME, '$1 ')
    .replace(NAME_AND_TIER, (line, name: string, tier: string) =>
      /Weapon$|Armor$/.test(name) ? line : `${name}\n${tier.replace(/^([^(]*)\)/, '$1')}`,
    )
    .split('\n')
    .filter((line) => /[\p{L}\d]/u.test(line));
  const tiers = lines.flatMap((line, at) => (TIER_LINE.test(line) ? at : []));
  // A feature's broken line may start with "Tier 2" too, but no figures follow it.
  const starts = tiers
    .filter((at, nth) => TELLING_LABEL.test(lines.slice(at, tiers[nth + 1]).join(' ')))
    .map((at) => Math.max(0, at - 1));
  if (starts.length === 0)
    return TELLING_LABEL.test(text) && /\bTier\b/i.test(text) ? [lines.join('\n')] : [];
  return starts.map((start, nth) =>
    untilNextSection(lines.slice(start, starts[nth + 1])).join('\n'),
  );
}
