import { modifierOf, type Modifier } from '../abilities/modifier';
import { CARDS } from './card-table';
import { recordFrom } from './records';
import { does, offers, type GivenFeature } from './shorthand';

const touched = (...perks: Modifier[]): GivenFeature => ({
  perks: perks.map((modifier) => ({ ...modifier, when: 'touched' })),
});

/** The cards whose figures change a sheet. The others are names until their text is typed or imported. */
const FIGURES: Partial<Record<string, GivenFeature>> = {
  'Arcana-Touched': touched(modifierOf('bonus', { on: ['spellcast'] })),
  Armorer: does('armor', { when: 'armored' }),
  'Blade-Touched': touched(
    modifierOf('bonus', { amount: 2, on: ['attack'] }),
    modifierOf('severe', { amount: 4 }),
  ),
  'Body Basher': does('damage', { on: ['melee'], per: 'strength' }),
  'Bone-Touched': touched(modifierOf('agility')),
  'Fortified Armor': does('thresholds', { amount: 2, when: 'armored' }),
  'Get Back Up': { stressCost: 1, ...offers('less-severe', ['severe']) },
  'Rise Up': does('severe', { per: 'proficiency' }),
  'Splendor-Touched': touched(modifierOf('severe', { amount: 3 })),
  Untouchable: does('evasion', { per: 'half-agility' }),
  'Valor-Touched': touched(modifierOf('armor')),
};

export const DOMAIN_CARDS = Object.entries(CARDS).flatMap(([domain, rows]) =>
  rows.map(([name, level, recall, kind]) =>
    recordFrom('card', { ...FIGURES[name], name, kind, card: { domain, level, recall } }),
  ),
);
