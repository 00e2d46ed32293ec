import { Redo2, Undo2 } from 'lucide';
import type { Move } from '@/rules/core/action/move';
import { latestRollOf, type GivenAnswer, type Thread } from '@/rules/core/journal/thread';
import { plural } from '@/rules/core/numbers';
import { redo, takeBack, undo } from '@/rules/core/undo/undo';
import { dotted } from '@/rules/core/words';
import { Button, IconButton } from '@/widgets/buttons/Button';
import { describeThread, formatSum } from '@/widgets/rolls/wording';

interface LastActionProps {
  /** What Undo would void. */
  standing: Thread | undefined;
  /** A choice in it that this device made, which goes first. */
  chosen?: GivenAnswer;
  /** What has just been undone. */
  undone: Thread | undefined;
  redone?: Thread;
  /** The name at the top of the screen. */
  viewer?: string;
  /** What the last step did to other moves. */
  aside?: string;
  dispatch: (action: Move) => unknown;
}

function describeUndone({ title, changes, undoneWith }: Thread): string {
  const more = undoneWith ? `, with ${plural(undoneWith.length - 1, 'later move')}` : '';
  const instruction = changes.find(({ spoken }) => spoken);
  return `Undone: ${title}${more}${instruction ? `. Tell ${instruction.who} to take it back.` : ''}`;
}

/** Says what just happened, to the eye and to a screen reader, and offers to take it back. */
export function LastAction({
  standing,
  chosen,
  undone,
  redone,
  viewer = '',
  aside,
  dispatch,
}: LastActionProps) {
  function describe(): string | undefined {
    if (undone) return describeUndone(undone);
    if (redone && redone.id !== standing?.id) return `Redone: ${redone.title}`;
    return standing && describeThread(standing, viewer);
  }
  const title = chosen?.verdict.text ?? standing?.title ?? '';
  const roll = standing && !undone ? latestRollOf(standing) : undefined;
  return (
    <div className="flex min-h-12 items-center gap-1.5 border-t border-line bg-panel px-3">
      <p role="status" className="line-clamp-2 min-w-0 flex-1 text-xs leading-snug sm:text-sm">
        {dotted(describe(), aside)}
        {roll?.total != null && roll.terms.length > 1 && (
          <span className="sr-only">. {formatSum(roll.terms, roll.total)}</span>
        )}
      </p>
      {undone && (
        <IconButton
          icon={Redo2}
          label={`Redo ${undone.title}`}
          onClick={() => dispatch(redo(undone))}
        />
      )}
      {standing && !standing.final && (
        <Button
          icon={Undo2}
          aria-label={`Undo ${title}`}
          className="shrink-0"
          onClick={() => dispatch(chosen ? takeBack(standing, chosen.action) : undo(standing))}
        >
          <span className="text-left">
            Undo{' '}
            <span className="line-clamp-2 max-w-[38vw] font-sans text-xs leading-[1.15] font-normal text-soft">
              {title}
            </span>
          </span>
        </Button>
      )}
    </div>
  );
}
