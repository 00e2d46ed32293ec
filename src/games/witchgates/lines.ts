import { capitalise, dotted } from '@/rules/core/words';
import { benefitName } from '@/rules/witchgates/character/benefits';
import type { Character, Merit, Order, Project } from '@/rules/witchgates/character/character';
import { bearsDrawback } from '@/rules/witchgates/character/save-character';

// What stands under a name, on the sheet and in its note.

export const meritLine = (merit: Merit) =>
  dotted(
    capitalise(merit.kind),
    ...merit.benefits.map((benefit) => benefitName(merit, benefit)),
    merit.drawback && `Drawback: ${merit.drawback}`,
  );

export const legacyLines = (pc: Character) =>
  pc.legacies
    .map((legacy) =>
      bearsDrawback(pc, legacy) ? `${legacy.name}: ${legacy.drawback}` : legacy.name,
    )
    .join('\n');

export const factionLine = ({ title, rank }: Character['factions'][number]) =>
  dotted(title, `rank ${rank.value}`);

export const orderLine = ({ role, other, reward, due }: Order) =>
  dotted(`${role === 'leader' ? 'To' : 'From'} ${other}`, `pays ${reward}`, due);

export const projectLine = ({ kind, progress }: Project) =>
  dotted(capitalise(kind), `${progress.value} of ${progress.limit}`);
