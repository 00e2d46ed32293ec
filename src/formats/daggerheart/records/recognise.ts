import { keysOf } from '@/rules/core/collections';
import { searchKey } from '@/rules/core/words';
import { BUILT_IN, builtInNamed } from '@/rules/daggerheart/catalogue';
import { NOUNS, type Kind } from '@/rules/daggerheart/catalogue/records';
import { ADVERSARY_TYPES } from '@/rules/daggerheart/foes/adversary';
import { ENVIRONMENT_TYPES } from '@/rules/daggerheart/foes/environment';
import { findOption } from '../fields';
import type { FieldName, Fields } from '../synonyms';
import { isBuiltInForm } from './beastform';

// A record is known by its fields. What it is called decides only between kinds that have the same ones.

/** It is of the first kind that has a group here whose fields are all there. */
const SIGNS: [Kind, ...FieldName[][]][] = [
  ['environment', ['impulses'], ['adversaries', 'difficulty']],
  [
    'adversary',
    ['motives'],
    ['hp', 'difficulty'],
    ['hp', 'stress', 'tier'],
    ['hp', 'thresholds', 'damage'],
    ['difficulty', 'damage'],
  ],
  ['beastform', ['traitBonus'], ['advantages', 'tier'], ['examples', 'tier']],
  ['weapon', ['burden'], ['trait', 'range', 'damage']],
  ['armor', ['score', 'thresholds'], ['score', 'major'], ['score', 'tier']],
  ['card', ['recall'], ['domain', 'level']],
  ['class', ['firstDomain'], ['domains', 'evasion']],
  ['subclass', ['foundation']],
  ['item', ['roll', 'description'], ['consumable']],
  ['domain', ['cards', 'description']],
];

/** Such as the `core_transformation_` of an id, a list's key, or a file's name. */
function kindNamedBy(label: unknown): Kind | undefined {
  const words = ` ${searchKey(typeof label === 'string' ? label : '')} `;
  if (/ (?:consumables?|loot) /.test(words)) return 'item';
  return keysOf(NOUNS).find((kind) =>
    NOUNS[kind].some((noun) => words.includes(` ${searchKey(noun)} `)),
  );
}

const HERITAGES = ['ancestry', 'community', 'transformation'] as const;
const PROSE_KINDS: readonly Kind[] = [...HERITAGES, 'domain', 'item', 'feature', 'environment'];
const PROSE_FIELDS = [
  'id',
  'name',
  'type',
  'description',
  'text',
  'features',
  'source',
  'note',
  'questions',
];

const isBuiltInDomain = (name: string) =>
  BUILT_IN.card.some(({ card }) => searchKey(card?.domain ?? '') === searchKey(name));

/** A name, some prose, and perhaps features. */
function proseKindOf(name: string, fields: Fields, heading: string): Kind | undefined {
  const prose = JSON.stringify(fields.description ?? fields.text ?? '');
  const count = Array.isArray(fields.features) ? fields.features.length : 0;
  if (count === 0 && prose === '""') return undefined;

  const prefix =
    typeof fields.id === 'string' && /_[a-z]+_/.exec(fields.id.replace('the_void', 'void'))?.[0];
  const said = [fields.type, prefix, heading].map(kindNamedBy).find(Boolean);
  if (said) return PROSE_KINDS.includes(said) ? said : undefined;
  if (Object.keys(fields).some((field) => !PROSE_FIELDS.includes(field))) return undefined;
  if (/transformation features?/i.test(prose)) return 'transformation';
  const known = [...HERITAGES, 'item' as const].find((kind) => builtInNamed(kind, name));
  if (known) return known;
  if (count === 0)
    return isBuiltInDomain(name) || /is the domain of/i.test(prose) ? 'domain' : undefined;
  // Of the three, only a transformation comes with questions for its player.
  if (fields.questions || /\btransform/i.test(prose)) return 'transformation';
  return count === 1 ? 'community' : count === 2 ? 'ancestry' : undefined;
}

/** `heading` is the key of the list that it is in, or else its file's name. */
export function kindOf(name: string, fields: Fields, heading: string): Kind | undefined {
  const has = (field: FieldName) => fields[field] !== undefined;
  const signed = SIGNS.find(([, ...groups]) => groups.some((group) => group.every(has)));
  if (signed) return signed[0];
  if (has('tier')) {
    // Social is a type of both, and only an adversary has HP.
    if (!has('hp') && findOption(fields.type, ENVIRONMENT_TYPES)) return 'environment';
    if (findOption(fields.type, ADVERSARY_TYPES)) return 'adversary';
    if (isBuiltInForm(name)) return 'beastform';
  }
  return proseKindOf(name, fields, heading);
}
