import { formatFormula, type Formula } from '@/rules/core/notation';
import { dotted } from '@/rules/core/words';
import type { Feature } from '@/rules/daggerheart/character';
import { damageTypeName, type DamageType } from '@/rules/daggerheart/traits';

export const formatDamage = (formula: Formula, type: DamageType) =>
  `${formatFormula(formula)} ${damageTypeName(type)}`;

export const formatCosts = ({ hopeCost, stressCost }: Pick<Feature, 'hopeCost' | 'stressCost'>) =>
  dotted(hopeCost > 0 && `${hopeCost} Hope`, stressCost > 0 && `${stressCost} Stress`);
