import type { Feature, GivenMechanics } from '@/rules/daggerheart/abilities/feature';
import { costsIn } from '@/rules/daggerheart/abilities/feature-text';
import type { Modifier, ModifierKind, Tag } from '@/rules/daggerheart/abilities/modifier';
import { mod } from '@/rules/daggerheart/abilities/write';
import { recordFrom } from '@/rules/daggerheart/catalogue/records';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { builtInFeature } from '@/rules/daggerheart/content/built-in';
import { passagesIn } from '../fields';

// What the text of a player's feature says that it does, where that is certain.

const RAISED: Record<string, [ModifierKind, ...Tag[]]> = {
  evasion: ['evasion'],
  'armor score': ['armor'],
  proficiency: ['proficiency'],
  'hit point slots': ['hp'],
  'stress slots': ['stress'],
  'damage thresholds': ['thresholds'],
  'major damage threshold': ['major'],
  'severe damage threshold': ['severe'],
  'attack rolls': ['bonus', 'attack', 'own'],
  'damage rolls': ['damage', 'own'],
  'spellcast rolls': ['bonus', 'spellcast'],
  ...Object.fromEntries(TRAITS.map((trait) => [trait, [trait]])),
};

/** A whole clause, with no "when" or "until" to it. */
const BONUS =
  /^(?:(?:you )?gain an? )?(?:permanent )?([+-]\d{1,2}) (?:bonus |penalty )?to (?:your )?([a-z ]+)$/;

/** "+1 to attack rolls; -1 to Evasion". Only a weapon has rolls of its own. */
export function bonusesIn(text: string, isWeapon = false): Modifier[] {
  return text.split(/[.;\n]/).flatMap((clause) => {
    const [, amount, raised = ''] = BONUS.exec(clause.trim().toLowerCase()) ?? [];
    const [, [does, ...tags] = []] = Object.entries(RAISED).find(([name]) => name === raised) ?? [];
    const on = tags.filter((tag) => isWeapon || tag !== 'own');
    return does ? mod(does, Number(amount), { on }) : [];
  });
}

/** A built-in feature has its rules already, and would count a bonus twice. */
export const mechanicsOf = (
  text: string,
  { isBuiltIn, isWeapon }: { isBuiltIn: boolean; isWeapon?: boolean },
): GivenMechanics => ({
  text,
  ...costsIn(text),
  perks: isBuiltIn ? [] : bonusesIn(text, isWeapon),
});

export const featuresIn = (source: string, value: unknown): Feature[] =>
  passagesIn(value).map((passage) => {
    const name = passage.name || source;
    const isBuiltIn = builtInFeature({ name, source, card: null }) !== undefined;
    return recordFrom('feature', { name, source, ...mechanicsOf(passage.text, { isBuiltIn }) });
  });
