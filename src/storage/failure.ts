/** Dexie wraps what the browser threw: a full disk arrives as an AbortError with it inside. */
function namesOf(error: unknown): string[] {
  if (typeof error !== 'object' || error === null) return [];
  const name = 'name' in error ? [String(error.name)] : [];
  return [...name, ...('inner' in error ? namesOf(error.inner) : [])];
}

const DEAD = ['DatabaseClosedError', 'InvalidStateError', 'UnknownError'];

export const isDeadConnection = (error: unknown) =>
  namesOf(error).some((name) => DEAD.includes(name));

export const CONNECTION_LOST =
  'The connection to storage has died. Reload to get it back: all that was saved is safe.';

/** A storage error in words that say what to do about it. */
export function explainFailure(error: unknown): string {
  const names = namesOf(error);
  if (names.includes('QuotaExceededError')) {
    return 'This device is out of storage. Free some space and try again.';
  }
  if (names.includes('MissingAPIError') || names.includes('SecurityError')) {
    return 'This browser is blocking storage. Allow site data, or leave private browsing.';
  }
  if (isDeadConnection(error)) return CONNECTION_LOST;
  return error instanceof Error ? error.message : String(error);
}
