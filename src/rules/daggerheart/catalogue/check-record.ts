import * as v from 'valibot';
import { refuse } from '@/rules/core/action/refusal';
import { formatFormula, formulaSchema, parseNotation } from '@/rules/core/dice/notation';
import { plain, type Range } from '@/rules/core/numbers';
import { isBlank, MAX_NAME, uncapitalise } from '@/rules/core/words';
import { checkRules } from '../abilities/check-rules';
import { LIMITS } from '../figure-limits';
import type { Kind, Records } from './records';

// The limits of a record, be it homebrew or imported. A reason follows the record's name.

const MAX_TEXT = 100_000;
const MAX_LIST = 200;
/** For a number with no range of its own. */
const ANY_FIGURE: Range = { min: -999, max: 999 };

type Figure = [name: string, value: number | null | undefined, range: Range];

export function requireWithin(...[name, value, { min, max }]: Figure): void {
  if (typeof value === 'number' && !(Number.isInteger(value) && value >= min && value <= max))
    refuse(`its ${name}, ${plain(value)}, must be a whole number from ${plain(min)} to ${max}`);
}

const usable = ({ uses, card }: Records['feature']): Figure[] => [
  ['uses', uses.limit, LIMITS.uses],
  ['level', card?.level, LIMITS.level],
  ['Recall Cost', card?.recall, LIMITS.slots],
];

const FIGURES: { [K in Kind]?: (record: Records[K]) => Figure[] } = {
  class: ({ evasion, hp }) => [
    ['Evasion', evasion, LIMITS.evasion],
    ['HP', hp, LIMITS.classHp],
  ],
  card: usable,
  feature: usable,
  weapon: ({ tier, die, bonus }) => [
    ['tier', tier, LIMITS.tier],
    ['damage die', die, LIMITS.die],
    ['damage bonus', bonus, LIMITS.damageBonus],
  ],
  armor: ({ tier, major, severe, score }) => [
    ['tier', tier, LIMITS.tier],
    ['Major threshold', major, LIMITS.armorMajor],
    ['Severe threshold', severe, LIMITS.armorSevere],
    ['Armor Score', score, LIMITS.slots],
  ],
  adversary: (foe) => [
    ['tier', foe.tier, LIMITS.tier],
    ['Difficulty', foe.difficulty, LIMITS.difficulty],
    ['HP', foe.hp.limit ?? 0, LIMITS.foeHp],
    ['Stress', foe.stress.limit, LIMITS.foeStress],
    ['Minion figure', foe.minion, LIMITS.minion],
    ['Relentless figure', foe.relentless, LIMITS.relentless],
    ...foe.experiences.map(({ name, bonus }): Figure => [name, bonus, LIMITS.experience]),
  ],
  environment: ({ tier, difficulty }) => [
    ['tier', tier, LIMITS.tier],
    ['Difficulty', difficulty, LIMITS.difficulty],
  ],
};

const tooLong = (field: string, limit: number, of: string) =>
  refuse(`its ${field} has over ${limit.toLocaleString('en')} ${of}, which is the most`);

/** Whatever is in it, however deep: an ability's steps have numbers and dice too. */
export function checkParts(value: unknown, field: string): void {
  if (typeof value === 'number') return requireWithin(field, value, ANY_FIGURE);
  if (typeof value === 'string') {
    const limit = /name$/i.test(field) ? MAX_NAME : MAX_TEXT;
    if (value.length > limit) tooLong(field, limit, 'characters');
  } else if (Array.isArray(value)) {
    if (value.length > MAX_LIST) tooLong(`list of ${field}`, MAX_LIST, 'entries');
    for (const each of value) checkParts(each, field);
  } else if (typeof value === 'object' && value !== null) {
    if ('flat' in value && v.is(formulaSchema, value)) {
      const read = parseNotation(formatFormula(value));
      if (!read.ok) refuse(`its ${field} will not do: ${uncapitalise(read.reason.slice(0, -1))}`);
    } else for (const [key, each] of Object.entries(value)) checkParts(each, key);
  }
}

export function checkRecord<K extends Kind>(kind: K, record: Records[K]): void {
  if (isBlank(record.name)) refuse('it has no name');
  for (const figure of FIGURES[kind]?.(record) ?? []) requireWithin(...figure);
  checkParts(record, 'record');
  if ('rules' in record) checkRules(record.name, record.rules);
}
