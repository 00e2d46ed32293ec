import { useLiveQuery } from 'dexie-react-hooks';
import { explainFailure } from '@/storage/failure';
import { reconnecting } from '@/storage/reconnecting';
import { showAlert, useNotices } from './notices';

/** Gives undefined if it cannot be read, and says why. */
export async function readOrSay<T>(read: () => Promise<T>): Promise<T | undefined> {
  try {
    return await reconnecting(read);
  } catch (error) {
    // One that is showing may hold a change that waits to be tried again.
    if (useNotices.getState().alert === null) showAlert(explainFailure(error));
    return undefined;
  }
}

/** What a table holds, kept up to date. Undefined until the database has answered. */
export const useStored = <T>(read: () => Promise<T>, key?: string | null) =>
  useLiveQuery(async () => await readOrSay(read), [key]);
