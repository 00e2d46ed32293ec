import { create } from 'zustand';
import { refuse } from '@/rules/core/action/refusal';

interface Work {
  title: string;
  /** From 0 to 1, or null if it cannot be told. */
  done: number | null;
}

/** The long job that is running, if one is. */
export const useWork = create<{ work: Work | null }>(() => ({ work: null }));

export type Report = (done: number | null) => void;

export async function whileWorking<T>(
  title: string,
  job: (report: Report) => Promise<T>,
): Promise<T> {
  if (useWork.getState().work) refuse('Wait for the job that is running to finish.');
  const report: Report = (done) => useWork.setState({ work: { title, done } });
  report(null);
  try {
    return await job(report);
  } finally {
    useWork.setState({ work: null });
  }
}
