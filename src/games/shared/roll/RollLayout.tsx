import { clsx } from 'clsx';
import { useEffect, useEffectEvent, useRef, type ReactNode, type RefObject } from 'react';
import { type Thread } from '@/rules/core/journal/thread';
import { useNotices } from '@/stores/notices';
import { useIsWide } from '@/stores/viewport';
import { Hint } from '@/widgets/display/text';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { isFocusLost, moveFocus } from '@/widgets/layout/focus';
import { Panel } from '@/widgets/layout/Panel';
import { ThreadSummary } from '@/widgets/rolls/ThreadSummary';
import { Lagging } from '../later';
import { useReopening } from './reopening';
import { ResultCard, type ResultCardProps } from './ResultCard';

/** For a builder's form: it fills the screen, so that its ThrowBar sits at the foot, clear of whatever has the focus. */
export const BUILDER_CLASS =
  'flex flex-1 flex-col gap-2.5 [&>:not(:last-child)_*]:scroll-mb-40 short:[&>:not(:last-child)_*]:scroll-mb-22';

/** How many rolls to load for `RollLayout`. */
export const ROLLS_SHOWN = 5;

interface RollLayoutProps {
  /** Newest first. */
  threads: readonly Thread[];
  /** A new roll is being set up, so a phone has no room for the last result. */
  isBuilding?: boolean;
  steps?: ResultCardProps['steps'];

  children: ReactNode;
}

/** Brings each new result into view. The focus goes to its next steps, or on arrival to the button that rolls. */
function useFollowing(
  layout: RefObject<HTMLElement | null>,
  latest: Thread | undefined,
  isShown: boolean,
) {
  const follow = useEffectEvent(() => {
    layout.current?.closest('main')?.scrollTo({ top: 0 });
    const { last } = useNotices.getState();
    const isOwn = last !== null && last.order === latest?.order;
    const hasRolled = isOwn && document.activeElement?.matches('[data-throw]:focus-visible');
    if (hasRolled || isFocusLost())
      moveFocus(layout.current?.querySelector(isShown ? '[aria-label=Result]' : '[data-throw]'));
  });
  useEffect(() => {
    // In the frame, where the layout that it needs is done anyway.
    const frame = requestAnimationFrame(() => follow());
    return () => cancelAnimationFrame(frame);
  }, [latest?.latestRoll]);
}

/** The result above the builder on a phone, and beside it, with the earlier ones, on a tablet. */
export function RollLayout({ threads, isBuilding, steps, children }: RollLayoutProps) {
  const { shown: latest, earlier, reopenButton } = useReopening(threads);
  const list = (
    <Lagging>
      {earlier.map((thread) => (
        <ThreadSummary key={thread.id} thread={thread} action={steps && reopenButton(thread)} />
      ))}
    </Lagging>
  );
  const isWide = useIsWide();
  const top = useRef<HTMLDivElement>(null);
  const isOpen = latest?.rolls.some(({ stage }) => stage !== 'settled');
  const isHidden = !latest || (isBuilding && !isOpen);

  useFollowing(top, latest, !isHidden);

  return (
    <div
      ref={top}
      className="mx-auto flex min-h-full max-w-5xl flex-col gap-x-6 gap-y-2.5 px-3 pt-2.5 md:h-full md:flex-row-reverse"
    >
      <div
        className={clsx(
          'space-y-2.5 md:w-1/2 md:overflow-y-auto md:pb-3',
          isHidden && 'max-md:hidden',
        )}
      >
        {latest && <ResultCard thread={latest} steps={steps} />}
        {isWide && (
          <Panel title="Earlier rolls">
            {earlier.length === 0 && <Hint>Rolls gather here as you play.</Hint>}
            {list}
          </Panel>
        )}
      </div>
      <div className="flex min-w-0 flex-1 flex-col gap-2.5 md:-mx-3 md:overflow-y-auto md:px-3">
        {!isWide && steps && earlier.length > 0 && !isBuilding && (
          <Disclosure summary="Earlier rolls" isLazy className="-my-2">
            {list}
          </Disclosure>
        )}
        {children}
      </div>
    </div>
  );
}
