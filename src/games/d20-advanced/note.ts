import type { Note } from '@/formats/markdown';
import { figureForEach } from '@/games/shared/sheet/figures';
import { signed, sumOf } from '@/rules/core/numbers';
import type { Character } from '@/rules/d20-advanced/combatant';
import { resistanceOf, skillTerms } from '@/rules/d20-advanced/numbers';
import { ABILITIES, RESISTANCES } from '@/rules/d20-advanced/terms';
import { featLine, roleLine } from './Feats';
import { attackLine } from './fields';

export const noteOf = (pc: Character): Note => ({
  figures: [
    figureForEach(ABILITIES, (ability) => signed(pc.abilities[ability])),
    figureForEach(RESISTANCES, (resistance) => resistanceOf(pc, resistance).value),
    {
      'Combat Dice': pc.combatDice.value,
      'Hero Dice': pc.heroDice.value,
      Injured: pc.injuries.value,
      Stunned: pc.stunned.value,
    },
  ],
  sections: {
    Conditions: pc.conditions,
    Role: roleLine(pc),
    Attacks: pc.attacks.map((attack) => ({ ...attack, detail: attackLine(pc, attack) })),
    Skills: pc.skills.map((skill) => ({ ...skill, detail: signed(sumOf(skillTerms(pc, skill))) })),
    Feats: pc.feats.map((feat) => ({ ...feat, detail: featLine(feat) })),
    FX: pc.fx.map((fx) => ({ ...fx, detail: `rank ${fx.rank}` })),
    Gear: pc.gear,
  },
});
