import type { SheetId } from '@/rules/core/ids';
import type { Placed } from '@/rules/core/sheet/define-sheet';
import { hostOf } from '@/rules/core/sheet/sheet';
import { payWrittenCost } from '@/rules/daggerheart/abilities/feature-state';
import { piecesOf, type Piece } from '@/rules/daggerheart/abilities/feature-text';
import { addCountdown } from '@/rules/daggerheart/gm/countdowns';
import { rollWrittenDice } from '@/rules/daggerheart/harm/damage-roll';
import { useDispatch } from '@/stores/dispatch';
import { useSheetsStore } from '@/stores/sheets';
import { Prose } from '@/widgets/display/text';

/** What tapping a piece of text does, and what that is called. */
function tapOf(
  owner: Placed & { kind: string },
  name: string,
  { text, dice, cost, countdown }: Piece,
  isPaid: boolean,
) {
  if (dice) return { label: `Roll ${text}`, action: rollWrittenDice(owner.id, name, dice) };
  if (owner.kind === 'character')
    return cost && !isPaid ? { label: text, action: payWrittenCost(owner.id, name, cost) } : null;
  return (
    countdown && {
      label: `Start ${text}`,
      action: addCountdown(
        hostOf(owner.log),
        name,
        countdown.kind,
        countdown.start,
        countdown.loop,
      ),
    }
  );
}

interface DiceTextProps {
  /** Whose feature it is. With nobody, it is only text. */
  actor?: SheetId;
  name: string;
  /** Its own button or chip charges its cost. */
  isPaid?: boolean;
  children: string;
}

/** A feature's words, in which dice, costs and countdowns can be tapped. */
export function DiceText({ actor, name, isPaid = false, children }: DiceTextProps) {
  const dispatch = useDispatch();
  const kind = useSheetsStore(({ sheets }) => actor && sheets.get(actor)?.kind);
  const log = useSheetsStore(({ sheets }) => actor && sheets.get(actor)?.log);
  const owner = actor && kind && log ? { id: actor, kind, log } : null;
  if (!owner || children === '') return <Prose>{children}</Prose>;
  return (
    <p dir="auto" className="text-sm whitespace-pre-line text-soft">
      {piecesOf(children).map((piece, at) => {
        const tap = tapOf(owner, name, piece, isPaid);
        if (!tap) return piece.text;
        // A full-size target that does not push the lines apart.
        return (
          <button
            key={at}
            type="button"
            aria-label={`${tap.label}, ${name}`}
            className="-my-3 min-h-11 min-w-11 print:my-0 print:min-h-0"
            onClick={() => dispatch(tap.action)}
          >
            <span className="block rounded-md tinted px-1 font-semibold text-accent">
              {piece.text}
            </span>
          </button>
        );
      })}
    </p>
  );
}
