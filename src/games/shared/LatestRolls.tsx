import { keepRoll } from '@/rules/core/roll';
import type { SheetId } from '@/rules/core/sheet';
import { latestRollOf } from '@/rules/core/thread';
import { useRules } from '@/stores/dispatch';
import { useLatestRolls } from '@/stores/history';
import { Hint, Panel } from '@/widgets/Panel';
import { ThreadSummary } from '@/widgets/ThreadSummary';
import { Act } from './acting';

const SHOWN = 8;

/** An open roll has paid nothing out yet, so it can be kept from here. */
export function LatestRolls({ id }: { id: SheetId }) {
  const rules = useRules();
  const threads = useLatestRolls(id, SHOWN);
  return (
    <Panel title="Latest rolls">
      {threads?.length === 0 && <Hint>Nobody has rolled yet.</Hint>}
      <ul className="divide-y divide-line *:py-2 *:first:pt-0 *:last:pb-0">
        {threads?.map((thread) => {
          const roll = latestRollOf(thread);
          const keep = roll?.awaits === 'option' && <Act action={keepRoll(rules, roll)}>Keep</Act>;
          return (
            <li key={thread.id}>
              <ThreadSummary thread={thread} action={keep} />
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
