/** A move that the rules forbid. Its message is written for the player. */
export class Refusal extends Error {
  override name = 'Refusal';
}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

export type Result<T> = { ok: true; value: T } | { ok: false; reason: string };

/** Turns a refusal into a value. Any other error is a bug, and keeps travelling. */
export function tryRule<T>(run: () => T): Result<T> {
  try {
    return { ok: true, value: run() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, reason: error.message };
    throw error;
  }
}

export function orRefuse<T>(result: Result<T>): T {
  return result.ok ? result.value : refuse(result.reason);
}
