import { formatFormula, NO_FORMULA } from '@/rules/core/dice/notation';
import { signed } from '@/rules/core/numbers';
import { dotted } from '@/rules/core/words';
import { wielderOf, type Ability, type CharacterValues, type Gear } from '@/rules/lens/character';
import { DIFFICULTIES, PROFICIENCIES } from '@/rules/lens/terms';

// What stands under a name, on the sheet and in its note.

export const abilityLine = ({ level, category, cost }: Ability) =>
  dotted(PROFICIENCIES[level], category, cost > 0 && `costs ${cost}`);

export const talentsLine = ({ categories }: CharacterValues) =>
  categories.map(({ name, die }) => `${name} d${die}`).join(', ');

export const weaponLine = (pc: CharacterValues, weapon: Gear) =>
  dotted(wielderOf(pc, weapon)?.name ?? 'Untrained', formatFormula(weapon.damage ?? NO_FORMULA));

export const gearLine = ({ workmanship, bulk, soak, block, tags }: Gear) =>
  dotted(
    `${DIFFICULTIES.find(({ modifier }) => modifier === workmanship)?.workmanship} ${signed(workmanship)}`,
    `bulk ${bulk}`,
    soak > 0 && `soak ${soak}`,
    block > 0 && `block ${block}`,
    tags,
  );
