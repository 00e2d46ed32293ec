import { Undo2 } from 'lucide';
import type { UndoQuestion } from '@/stores/notices';
import { Button } from '@/widgets/buttons/Button';
import { Dialog } from '@/widgets/layout/Dialog';
import { ThreadSummary } from '@/widgets/rolls/ThreadSummary';

function explain({ later: { length }, isSure }: UndoQuestion): string {
  const moves = length === 1 ? 'This later move' : `These ${length} later moves`;
  const stand = length === 1 ? 'stands' : 'stand';
  return `${moves} ${isSure ? stand : 'may stand'} on it, and would be taken back too. Redo brings ${length === 1 ? 'both' : 'them all'} back.`;
}

/** Names the later moves that stand on the one being undone, and offers to take them back with it. */
export function UndoDialog(question: UndoQuestion) {
  const { thread, later, answer } = question;
  const isOne = later.length === 1;
  return (
    <Dialog
      title={`Undo “${thread.title}”?`}
      question={explain(question)}
      onClose={() => answer(false)}
    >
      <ol
        tabIndex={0}
        aria-label="Later moves"
        className="my-3 max-h-[45dvh] divide-y divide-line overflow-y-auto rounded-xl border border-line px-3 *:py-2"
      >
        {later.map((each) => (
          <li key={each.id}>
            <ThreadSummary thread={each} />
          </li>
        ))}
      </ol>
      <div className="flex gap-2 *:min-h-12">
        <Button onClick={() => answer(false)}>Cancel</Button>
        <Button look="primary" icon={Undo2} className="flex-1" onClick={() => answer(true)}>
          {isOne ? 'Undo both' : `Undo all ${later.length + 1}`}
        </Button>
      </div>
    </Dialog>
  );
}
