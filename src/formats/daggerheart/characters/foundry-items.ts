import { tryRule } from '@/rules/core/action/refusal';
import { recordOf } from '@/rules/core/collections';
import { signed } from '@/rules/core/numbers';
import { builtInNamed } from '@/rules/daggerheart/catalogue';
import { SUBCLASS_CARDS } from '@/rules/daggerheart/character/levelling';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { builtInFeature } from '@/rules/daggerheart/content/built-in';
import type { FoundRecord } from '../../pack-rules';
import { valueAt, type Raw } from '../../raw';
import { paragraphs, textOf, type Note } from '../fields';
import { readRecord } from '../records';
import { bonusesIn } from '../records/mechanics';
import type { Fields } from '../synonyms';
import { changesOf, fromFoundry, passageOf, systemAt } from '../tools/foundry';

// A Foundry character carries a copy of all that it has, homebrew included. These become records.

const RAISED: Record<string, string> = {
  'system.evasion': 'Evasion',
  'system.armorScore': 'Armor Score',
  'system.proficiency': 'Proficiency',
  'system.resources.hitPoints.max': 'Hit Point slots',
  'system.resources.stress.max': 'Stress slots',
  'system.damageThresholds.major': 'Major damage threshold',
  'system.damageThresholds.severe': 'Severe damage threshold',
  ...Object.fromEntries(TRAITS.map((trait) => [`system.traits.${trait}.value`, trait])),
};

/** A homebrew feature's standing effects are spelt out after its text, where they are read like any other. */
function withEffects(item: Raw, note: Note) {
  const passage = passageOf(item);
  const isSaid = bonusesIn(textOf(passage.text)).length > 0;
  const lines = changesOf(item).map(({ key, type, value }) => {
    const isArmor = type === 'armor';
    const raised = isArmor ? 'Armor Score' : RAISED[textOf(key)];
    const amount = Number(isArmor ? valueAt(value, 'max') : value);
    if (raised && Number.isInteger(amount)) return isSaid ? '' : `${signed(amount)} to ${raised}.`;
    note(
      `An effect of ${textOf(item.name)}, on ${textOf(key ?? type)}: its text is kept, to apply by hand.`,
    );
    return '';
  });
  return { ...passage, text: paragraphs(passage.text, ...lines) };
}

const isMulticlass = (item: Raw) =>
  (systemAt(item, 'isMulticlass') ??
    systemAt(item, 'granter.multiclass') ??
    systemAt(item, 'multiclassOrigin')) === true;

const granterOf = (item: Raw) => systemAt(item, 'granter.type') ?? systemAt(item, 'originItemType');
const roleOf = (item: Raw) => systemAt(item, 'granter.identifier') ?? systemAt(item, 'identifier');

export const isGranted = (item: Raw) => item.type === 'feature' && !!granterOf(item);

export const itemOfType = (items: readonly Raw[], type: string, isSecond = false) =>
  items.find((item) => item.type === type && isMulticlass(item) === isSecond);

/** The features that a class, a subclass or a heritage gave. */
function grantedBy(owner: Raw, items: readonly Raw[], note: Note): Fields {
  const source = textOf(owner.name);
  const given = items.filter(
    (item) =>
      isGranted(item) &&
      granterOf(item) === owner.type &&
      isMulticlass(item) === isMulticlass(owner),
  );
  const passages = (keeps: (role: unknown) => boolean) =>
    given
      .filter((item) => keeps(roleOf(item)))
      .map((item) =>
        builtInFeature({ name: textOf(item.name), source, card: null })
          ? passageOf(item)
          : withEffects(item, note),
      );
  if (owner.type !== 'subclass')
    return {
      features: passages((role) => role !== 'hope'),
      hopeFeature: passages((role) => role === 'hope')[0],
    };
  return {
    className: itemOfType(items, 'class', isMulticlass(owner))?.name,
    ...recordOf(SUBCLASS_CARDS, (card) => passages((role) => role === card)),
  };
}

function detailsOf(item: Raw, items: readonly Raw[], note: Note): Fields {
  const isHomebrewCard = item.type === 'domainCard' && !builtInNamed('card', textOf(item.name));
  if (isHomebrewCard || item.type === 'feature') return { text: withEffects(item, note).text };
  return systemAt(item, 'features') ? grantedBy(item, items, note) : {};
}

export const recordsOf = (items: readonly Raw[], note: Note): FoundRecord[] =>
  items
    .filter((item) => !isGranted(item))
    .flatMap((item) => {
      const { kind, fields } = fromFoundry(item);
      const read = tryRule(
        () => kind && readRecord(kind, { ...fields, ...detailsOf(item, items, note) }),
      );
      if (read.ok && read.value) return read.value;
      note(
        `${textOf(item.name)}: ${read.ok ? `Tableside has no ${textOf(item.type)}` : read.reason}.`,
      );
      return [];
    });
