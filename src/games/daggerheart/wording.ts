import { formatFormula, formulaOf, type Formula } from '@/rules/core/dice/notation';
import { capitalise, dotted } from '@/rules/core/words';
import { formatPrice } from '@/rules/daggerheart/abilities/costs';
import type { Feature } from '@/rules/daggerheart/abilities/feature';
import { usablesOf, usesLeft, type Usable } from '@/rules/daggerheart/abilities/in-play';
import { played, type Playable } from '@/rules/daggerheart/abilities/played';
import { describeSpend } from '@/rules/daggerheart/abilities/wording/abilities';
import type { Armor, Weapon } from '@/rules/daggerheart/character/character';
import { damageTypeName, rangeName, type DamageType } from '@/rules/daggerheart/character/traits';
import type { AdversaryValues } from '@/rules/daggerheart/foes/adversary';
import type { EnvironmentValues } from '@/rules/daggerheart/foes/environment';
import { LOOPS, type Loop } from '@/rules/daggerheart/gm/countdown-kinds';

export const formatDamage = (formula: Formula, type: DamageType) =>
  `${formatFormula(formula)} ${damageTypeName(type)}`;

/** "1 Stress · 1 of 2 per long rest" */
export function formatCosts(usable: Usable): string {
  const { cost, successCost, limit, pool } = usable.ability;
  const period = limit?.per === 'ever' ? 'left' : `per ${limit?.per.replace('-', ' ') ?? ''}`;
  return dotted(
    formatPrice(cost, pool),
    successCost && `${formatPrice(successCost, pool)} on a success`,
    describeSpend(usable.ability),
    limit && `${usesLeft(usable)} of ${limit.count ?? 1} ${period}`,
  );
}

/** Of a feature's first ability. */
export const formatFirstCosts = (thing: Playable) =>
  usablesOf(played(thing)).slice(0, 1).map(formatCosts).join('');

export const formatCard = ({ card }: Pick<Feature, 'card'>) =>
  card ? `${card.domain} ${card.level} · Recall ${card.recall}` : '';

/** "+2", or "+2d4" */
export const formatModifier = (formula: Formula) => formatFormula(formula).replace(/^(?=\d)/, '+');

export const describeWeapon = (weapon: Weapon, damage = formulaOf(1, weapon.die, weapon.bonus)) =>
  dotted(
    capitalise(weapon.trait),
    rangeName(weapon.range),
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

export const LOOP_NAMES: Record<Loop, string> = {
  once: 'Stops',
  same: 'Loops',
  rising: 'Loops, one longer',
  falling: 'Loops, one shorter',
};

export const LOOP_OPTIONS = LOOPS.map((id) => ({ id, label: LOOP_NAMES[id] }));
