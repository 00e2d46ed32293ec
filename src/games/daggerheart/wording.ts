import { formatFormula, formulaOf, type Formula } from '@/rules/core/dice/notation';
import { plural } from '@/rules/core/numbers';
import { roomOn } from '@/rules/core/sheet/sheet';
import { capitalise, dotted } from '@/rules/core/words';
import { formatPrice } from '@/rules/daggerheart/abilities/costs';
import type { Feature, Mechanics } from '@/rules/daggerheart/abilities/feature';
import type { Stat } from '@/rules/daggerheart/abilities/modifier';
import type { Armor, Weapon } from '@/rules/daggerheart/character/character';
import { damageTypeName, type DamageType } from '@/rules/daggerheart/character/traits';
import type { AdversaryValues } from '@/rules/daggerheart/gm/adversary';
import type { EnvironmentValues } from '@/rules/daggerheart/gm/environment';

export const formatDamage = (formula: Formula, type: DamageType) =>
  `${formatFormula(formula)} ${damageTypeName(type)}`;

/** "1 Stress · 1 of 2 per long rest" */
export function formatCosts(feature: Mechanics): string {
  const { uses, renews, tokenCost, tokens } = feature;
  return dotted(
    formatPrice(feature),
    tokenCost > 0 && `${plural(tokenCost, 'token')} (${tokens.value || 'none'} held)`,
    uses.limit !== null &&
      `${roomOn(uses)} of ${uses.limit} ${renews ? `per ${renews.replace('-', ' ')}` : 'left'}`,
  );
}

export const formatCard = ({ card }: Feature) =>
  card ? `${card.domain} ${card.level} · Recall ${card.recall}` : '';

/** "+2", or "+2d4" */
export const formatModifier = (formula: Formula) => formatFormula(formula).replace(/^(?=\d)/, '+');

export const describeWeapon = (weapon: Weapon, damage = formulaOf(1, weapon.die, weapon.bonus)) =>
  dotted(
    capitalise(weapon.trait),
    capitalise(weapon.range),
    formatDamage(damage, weapon.type),
    weapon.hands === 2 ? 'Two hands' : 'One hand',
    weapon.featureName,
  );

export const describeArmor = ({ major, severe, score, featureName }: Armor) =>
  dotted(`${major} / ${severe}`, `Score ${score}`, featureName);

export const describeKind = ({ tier, type }: AdversaryValues | EnvironmentValues) =>
  `Tier ${tier} ${capitalise(type)}`;

export const describeFoe = (foe: AdversaryValues) =>
  dotted(
    `Difficulty ${foe.difficulty}`,
    foe.major !== null && `Thresholds ${foe.major}/${foe.severe ?? '–'}`,
    describeKind(foe),
  );

export const STAT_NAMES: Record<Stat, string> = {
  evasion: 'Evasion',
  major: 'Major',
  severe: 'Severe',
  armor: 'Armor Score',
  hp: 'HP slots',
  stress: 'Stress slots',
  proficiency: 'Proficiency',
};
