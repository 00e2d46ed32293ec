import type { Raw } from '../../../raw';
import { plainText } from '../../../text/plain-text';
import { fieldsOf, type Fields } from '../../synonyms';
import { featuresIn, splitFeatures, unbroken } from './features';

// A stat block as it is printed: in Markdown, or copied from a PDF with its lines broken anywhere.

// prettier-ignore
const FIGURES = [
  'Diffi ?culty', '(?:Base |Damage )?Thresholds', '(?:Major|Severe)(?: Threshold)?', 'HP', 'Hit Points', 'Stress', 'ATK',
  'Attack (?:Modifier|Bonus)', 'Attack',
].join('|');
// prettier-ignore
const LABELS = [
  FIGURES, 'Motives (?:&|and) Tactics', 'Motives', 'Impulses', 'Tone(?: (?:&|and) Feel)?', 'Potential Adversaries',
  'Experiences?', 'Trait Bonus', 'Trait', 'Range', 'Damage', 'Burden', '(?:Base|Armor) Score', 'Evasion(?: Bonus)?',
  'Advantages', 'Weapon', 'Type', 'Description',
].join('|');
const LABEL = new RegExp(`(?:^|[\\s|;•])(${LABELS}) ?:`, 'i');

/** With no colon, it is a label if it has a line to itself, or starts a line or a cell and has its figure next. */
const BARE_LABEL = new RegExp(
  String.raw`^(?:${LABELS})$|(?<=^|[|•] ?)(?:${FIGURES})(?=[ |]+(?:[+-]?\d|None))`,
  'gim',
);

const cellsOf = (row: string) => row.split('|').slice(1, -1);

/** A table that has labels above their figures, as "Label: figure". */
const withoutTables = (head: string) =>
  head.replace(/^(\|[^\d\n]*\|)\n(\|.*\|)$/gm, (_, labels: string, figures: string) =>
    cellsOf(labels)
      .map((label, at) => `${label.trim()}: ${cellsOf(figures)[at]?.trim() ?? ''}`)
      .join('\n'),
  );

/** "ATK: +2 | Claws: Melee | 1d6+2 phy". It is taken whole, as a weapon's name may end like a label. */
const ATTACK =
  /(?:ATK|Attack(?: Modifier| Bonus)?) ?:\s*([+-]? ?[\dd]+)[\s|,•]+(?!Weapon ?:|Attack ?:|Range ?:)([^:|]+?)\s?[:|]\s?(Melee|(?:Very\s)?(?:Close|Far))[\s|,-]+/gi;

/** Gives each part of the attack a label of its own. A sheet has one attack, so others are kept as features. */
function labelAttack(head: string) {
  const [first, ...others] = head.matchAll(ATTACK);
  if (!first) return { labelled: head, weapon: {}, others: [] };
  const [line, modifier, name = '', range] = first;
  const lineAt = (start: number) => head.slice(start).split('\n', 1)[0];
  return {
    labelled: head.replace(line, () => `ATK: ${modifier} Range: ${range} Damage: `),
    weapon: { weapon: unbroken(name) },
    others: others.map((each) => ({ name: each[2], type: 'action', text: lineAt(each.index) })),
  };
}

const KIND_LINE =
  /^([^]*?)[\s(|—-]*\bTier:? ?(\d+)[\s,|·—-]*(_?[a-z]\w*(?:\s?\([^)]*\))?)?([^]*)$/i;

export function fromStatBlock(marked: string): Fields {
  const block = marked.split('\n').map(plainText).filter(Boolean).join('\n');
  const [head, features] = splitFeatures(block);
  const attack = labelAttack(withoutTables(head).replace(BARE_LABEL, '$&:'));
  const [opening = '', ...pairs] = attack.labelled.split(LABEL);
  const labelled: Raw = {};
  for (let at = 0; at < pairs.length; at += 2)
    labelled[(pairs[at] ?? '').replace('&', 'and')] ??= unbroken(pairs[at + 1] ?? '');
  const fields = fieldsOf(labelled);

  const [, title = opening, tier, type, about = ''] = KIND_LINE.exec(opening) ?? [];
  // An older layout names the slot and the tier last.
  const [footer = '', slot, lastTier] = /(?:(\w+) )?(?:Weapon|Armor) - Tier (\d)/.exec(block) ?? [];
  return {
    ...fields,
    ...attack.weapon,
    name: title
      .trim()
      .split('\n')
      .at(tier ? -1 : 0),
    tier: tier ?? lastTier,
    type: fields.type ?? type ?? slot,
    description: fields.description ?? unbroken(about),
    features: [...featuresIn(features.replace(footer, '')), ...attack.others],
  };
}
