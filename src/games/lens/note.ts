import type { Note } from '@/formats/markdown';
import { figureForEach, reading } from '@/games/shared/sheet/figures';
import { formatFormula } from '@/rules/core/dice/notation';
import { signed } from '@/rules/core/numbers';
import { dotted } from '@/rules/core/words';
import { qualityTerm, type CharacterValues } from '@/rules/lens/character';
import { POOLS } from '@/rules/lens/creation';
import { abilityDice, nameDice } from '@/rules/lens/plan';
import { QUALITIES } from '@/rules/lens/terms';
import { abilityLine, gearLine, talentsLine, weaponLine } from './lines';

export const noteOf = (pc: CharacterValues): Note => ({
  figures: [
    figureForEach([...POOLS, 'favor', 'void', 'experience'], (pool) => reading(pc[pool])),
    figureForEach(
      QUALITIES,
      (quality) => `${pc.qualities[quality]} (${signed(qualityTerm(pc, quality).value)})`,
    ),
  ],
  sections: {
    Conditions: pc.conditions,
    Perk: pc.perk,
    Quirk: pc.quirk,
    'Talent dice': talentsLine(pc),
    Abilities: pc.abilities.map((ability) => ({
      ...ability,
      detail: dotted(nameDice(abilityDice(pc, ability)), abilityLine(ability)),
    })),
    Gear: pc.gear.map((gear) => ({
      name: gear.name,
      detail: dotted(gear.damage && weaponLine(pc, gear), gearLine(gear)),
    })),
    Factions: pc.factions.map(({ name, dice }) => ({ name, detail: formatFormula(dice) })),
  },
});
