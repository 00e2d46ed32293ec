import { create } from 'zustand';
import { mention, type Thread } from '@/rules/core/journal/thread';
import { plural } from '@/rules/core/numbers';
import type { UndoNeedsMore } from '@/rules/core/undo/reconcile';
import { dotted, listed } from '@/rules/core/words';
import type { Committed } from '@/storage/commit';

/** An undo that waits to hear whether the moves that stand on it may go too. */
export interface UndoQuestion {
  thread: Thread;
  later: readonly Thread[];
  isSure: boolean;
  answer: (agrees: boolean) => void;
}

interface NoticesState {
  /** The last refusal or failure, until it is dismissed or something succeeds. */
  alert: string | null;
  /** Set if what failed can be tried again. */
  retry: (() => void) | null;
  /** What this tab last did, or undid. */
  last: Thread | null;
  isRedo: boolean;
  /** What that did to other moves, in words. */
  aside: string;
  question: UndoQuestion | null;
}

export const useNotices = create<NoticesState>(() => ({
  alert: null,
  retry: null,
  last: null,
  isRedo: false,
  aside: '',
  question: null,
}));

export const showAlert = (alert: string) => useNotices.setState({ alert, retry: null });
export const dismissAlert = () => useNotices.setState({ alert: null, retry: null });

/** Resolves to true if the user tries again, and to false once the alert has gone. */
export function offerRetry(alert: string): Promise<boolean> {
  return new Promise((resolve) => {
    const retry = () => {
      resolve(true);
      dismissAlert();
    };
    useNotices.setState({ alert, retry });
    const stop = useNotices.subscribe((notices) => {
      if (notices.retry === retry && notices.alert !== null) return;
      stop();
      resolve(false);
    });
  });
}

export function showCommitted({ last, isRedo, threads, restated }: Committed): void {
  // A change to a roll can undo what followed from it, such as its damage.
  const followUps = threads.filter(
    (thread) => last && !last.undone && thread.undone && thread.dependsOn.includes(last.id),
  );
  const aside = dotted(
    followUps.length > 0 && `${listed(followUps.map(mention))} no longer followed, and was undone`,
    restated.length > 0 &&
      `${plural(restated.length, 'later move was', 'later moves were')} worked out again`,
  );
  useNotices.setState({ alert: null, last: last ?? null, isRedo, aside });
}

export function askToTakeBack({ thread, later, isSure }: UndoNeedsMore): Promise<boolean> {
  useNotices.getState().question?.answer(false);
  return new Promise((resolve) => {
    const answer = (agrees: boolean) => {
      useNotices.setState({ question: null });
      resolve(agrees);
    };
    useNotices.setState({ question: { thread, later, isSure, answer } });
  });
}
