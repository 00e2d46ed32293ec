import { refuse } from '@/rules/core/action/refusal';
import { db } from './database';
import { isOutdated, OUTDATED, stopWriting } from './outdated';
import { reconnecting } from './reconnecting';

/** Dexie numbers its versions ten times over, and opens a newer database without complaint. */
const isNewerDatabase = () => db.backendDB().version >= (db.verno + 1) * 10;

db.on('versionchange', ({ newVersion }) => void (newVersion && stopWriting()));
db.on('ready', () => void (isNewerDatabase() && stopWriting()), true);

/** Every write goes through here, and happens whole or not at all. Await nothing but Dexie in it. */
export const write = <T>(work: () => Promise<T>): Promise<T> =>
  reconnecting(() =>
    db.transaction('rw', db.tables, async () => {
      if (isOutdated()) refuse(OUTDATED);
      return await work();
    }),
  );
