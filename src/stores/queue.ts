let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that a reload cannot overtake a commit, or be overtaken by one. */
export function inQueue<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

/** Resolves once all that has been asked for so far is stored and shown. */
export const settled = () => queue;
