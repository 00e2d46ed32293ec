import { db } from './database';
import { isDeadConnection } from './failure';

let reopening: Promise<unknown> | undefined;

/** Once for all that failed together, or each would close what another has just opened. */
function reopen(): Promise<unknown> {
  if (!reopening) {
    db.close({ disableAutoOpen: false });
    reopening = db.open().finally(() => (reopening = undefined));
  }
  return reopening;
}

/** iOS drops the connection while the app is in the background, so work gets a second try on a new one. */
export async function reconnecting<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!isDeadConnection(error)) throw error;
    await reopen();
    return work();
  }
}
