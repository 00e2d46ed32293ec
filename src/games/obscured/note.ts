import type { Note } from '@/formats/markdown';
import { figureForEach, reading } from '@/games/shared/sheet/figures';
import { weaknessLine } from '@/games/shared/sheet/weaknesses';
import { plural, signed, sumOf } from '@/rules/core/numbers';
import { dotted } from '@/rules/core/words';
import type { HunterValues } from '@/rules/obscured/creature';
import { checkTerms, coreThreshold, hitThreshold, speedOf } from '@/rules/obscured/numbers';
import { ATTRIBUTES } from '@/rules/obscured/terms';
import { armourLines, attackLine } from './fields';

export const noteOf = (hunter: HunterValues): Note => ({
  figures: [
    figureForEach(ATTRIBUTES, (attribute) =>
      dotted(
        `${hunter.scores[attribute]} (${signed(sumOf(checkTerms(hunter, attribute)))})`,
        attribute === hunter.core && 'core',
      ),
    ),
    {
      HP: reading(hunter.hp),
      ...figureForEach(['charges', 'fatigue'], (pool) => reading(hunter[pool])),
      'Hit Threshold': hitThreshold(hunter).value,
      'Core Threshold': coreThreshold(hunter).value,
      Speed: speedOf(hunter).value,
      XP: reading({ ...hunter.xp, limit: hunter.xpTarget }),
    },
  ],
  sections: {
    Statuses: hunter.statuses,
    'Weapons and abilities': hunter.attacks.map((attack) => ({
      ...attack,
      detail: attackLine(hunter, attack),
    })),
    Traits: hunter.traits.map((trait) => ({
      ...trait,
      detail: dotted(trait.charges > 0 && plural(trait.charges, 'charge')),
    })),
    Armour: armourLines(hunter),
    Damage: weaknessLine(hunter),
    Gear: hunter.gear,
  },
});
