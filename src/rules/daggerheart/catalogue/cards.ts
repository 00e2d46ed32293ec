import { perkOf, type Perk } from '../abilities/modifier';
import { CARDS } from './card-table';
import { recordFrom } from './records';
import { does, offers, type GivenFeature } from './shorthand';

const touched = (...perks: Perk[]): GivenFeature => ({
  perks: perks.map((perk) => ({ ...perk, when: 'touched' })),
});

/** The cards whose figures change a sheet. The others are names until their text is typed or imported. */
const FIGURES: Partial<Record<string, GivenFeature>> = {
  'Arcana-Touched': touched(perkOf('bonus', { on: ['spellcast'] })),
  Armorer: does('armor', { when: 'armored' }),
  'Blade-Touched': touched(
    perkOf('bonus', { amount: 2, on: ['attack'] }),
    perkOf('severe', { amount: 4 }),
  ),
  'Body Basher': does('damage', { on: ['melee'], per: 'strength' }),
  'Bone-Touched': touched(perkOf('agility')),
  'Fortified Armor': does('thresholds', { amount: 2, when: 'armored' }),
  'Get Back Up': { stressCost: 1, ...offers('less-severe', ['severe']) },
  'Rise Up': does('severe', { per: 'proficiency' }),
  'Splendor-Touched': touched(perkOf('severe', { amount: 3 })),
  Untouchable: does('evasion', { per: 'half-agility' }),
  'Valor-Touched': touched(perkOf('armor')),
};

export const DOMAIN_CARDS = Object.entries(CARDS).flatMap(([domain, rows]) =>
  rows.map(([name, level, recall, kind]) =>
    recordFrom('card', { ...FIGURES[name], name, kind, card: { domain, level, recall } }),
  ),
);
