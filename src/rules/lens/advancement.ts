import { action, assuming } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import type { SheetId } from '@/rules/core/ids';
import { signed } from '@/rules/core/numbers';
import type { Track } from '@/rules/core/sheet/sheet';
import { requireEnough } from '@/rules/core/sheet/tracks';
import { capitalise, dotted } from '@/rules/core/words';
import { characters, qualityTerm, type CharacterValues } from './character';
import { aspectOf, QUALITIES } from './terms';

/** LN-15: an Aspect rises with one of its Qualities, so that they still total it. */
export const RAISES = [...QUALITIES, 'luck'] as const;
export type Raise = (typeof RAISES)[number];

const poolOf = (raise: Raise) => (raise === 'luck' ? raise : aspectOf(raise));

const grown = ({ value, limit }: Track): Track => ({ value: value + 1, limit: (limit ?? 0) + 1 });

function raised(pc: CharacterValues, raise: Raise): CharacterValues {
  const pool = poolOf(raise);
  const qualities =
    raise === 'luck' ? pc.qualities : { ...pc.qualities, [raise]: pc.qualities[raise] + 1 };
  return { ...pc, qualities, [pool]: grown(pc[pool]) };
}

/** "BODY 15 · Strength 4 (+1)" */
export function describeRaise(pc: CharacterValues, raise: Raise): string {
  const after = raised(pc, raise);
  return dotted(
    `${poolOf(raise).toUpperCase()} ${after[poolOf(raise)].limit}`,
    raise !== 'luck' &&
      `${capitalise(raise)} ${after.qualities[raise]} (${signed(qualityTerm(after, raise).value)})`,
  );
}

/** LN-14. The source gives no price, so the Referee names one. */
export const raisePool = defineMove('raise-pool', (id: SheetId, raise: Raise, price: number) =>
  action(id, 'level', (context) => {
    const pc = characters.get(context, id);
    requireEnough('That', price, 'experience', pc.name, pc.experience.value);
    const sheet = characters.on(pc);
    return {
      title: `Rose to ${describeRaise(pc, raise)}`,
      intents: [sheet.pay('experience', -price), ...assuming(...sheet.edit(pc, raised(pc, raise)))],
    };
  }),
);
