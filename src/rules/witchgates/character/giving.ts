import { action, assuming, tell } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { plural } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { dotted } from '@/rules/core/words';
import { benefitName } from './benefits';
import { characters, type Merit } from './character';

// WG-26: a temporary merit can be for anyone.

/** All that someone needs in order to write a merit on their own sheet. */
export function describeMerit(merit: Merit): string {
  const { name, marks, burns, text, drawback, fuelled } = merit;
  return dotted(
    `${name}, ${plural(marks.limit ?? 0, 'box', 'boxes')}`,
    marks.value > 0 && `${marks.value} marked`,
    burns.value > 0 && `${burns.value} burned`,
    ...merit.benefits.map((benefit) => benefitName(merit, benefit)),
    text,
    drawback && `Drawback: ${drawback}`,
    fuelled && 'each use spends an esoteric',
  );
}

export const tellOfMerit = (ally: string, merit: Merit) =>
  tell(ally.trim() || 'your ally', `add ${describeMerit(merit)}`);

/** To a character at this table, or by voice to someone whose sheet is elsewhere. */
export const giveMerit = defineMove(
  'give-merit',
  (id: SheetId, meritId: string, to: SheetId | { name: string }) =>
    action(id, 'merit', (context) => {
      const pc = characters.get(context, id);
      const merit = itemIn(pc.merits, meritId, 'merit');
      if (merit.kind !== 'temporary')
        refuse(`${merit.name} is not temporary, so it stays with ${pc.name}.`);
      const parting = assuming(characters.on(pc).drop(merit));
      if (typeof to !== 'string') {
        const name = to.name.trim() || refuse('Say who gets it.');
        return {
          title: `Gave ${merit.name} to ${name}`,
          intents: [...parting, tellOfMerit(name, merit)],
        };
      }
      const ally = characters.get(context, to);
      const gift = characters
        .on(ally)
        .put('merits', { ...merit, id: context.newId() }, `gained ${merit.name}`);
      return { title: `Gave ${merit.name} to ${ally.name}`, intents: [...parting, gift] };
    }),
);
