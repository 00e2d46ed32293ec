import { withBoxLeft } from '@/rules/core/sheet/sheet';
import { usedBoxes, type Merit } from './character';

/** After an edit: fewer boxes never disable a merit that still worked. */
export const refitted = (merits: readonly Merit[], before: readonly Merit[]): Merit[] =>
  merits.map((merit) => {
    const old = before.find(({ id }) => id === merit.id);
    if (!old) return merit;
    const used = withBoxLeft(usedBoxes(old), usedBoxes(merit)).value;
    if (used === usedBoxes(merit).value) return merit;
    const burned = Math.min(used, merit.burns.value);
    return {
      ...merit,
      marks: { ...merit.marks, value: used - burned },
      burns: { ...merit.burns, value: burned },
    };
  });
