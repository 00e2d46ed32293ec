import { refuse } from '@/rules/core/action/refusal';
import { db } from './database';
import { listeners } from './listeners';
import { reconnecting } from './reconnecting';

export const OUTDATED =
  'A newer Tableside has been opened, so this tab has stopped saving. Reload it to play on.';

let isOutdated = false;
const outdated = listeners();

/** Old code must not write over what newer code has stored. */
export function stopWriting(): void {
  isOutdated = true;
  outdated.tell();
}

export const onOutdated = outdated.add;

/** Dexie numbers its versions ten times over, and opens a newer database without complaint. */
const isNewerDatabase = () => db.backendDB().version >= (db.verno + 1) * 10;

db.on('versionchange', ({ newVersion }) => void (newVersion && stopWriting()));
db.on('ready', () => void (isNewerDatabase() && stopWriting()), true);

/** Every write goes through here, and happens whole or not at all. Await nothing but Dexie in it. */
export const write = <T>(work: () => Promise<T>): Promise<T> =>
  reconnecting(() =>
    db.transaction('rw', db.tables, async () => {
      if (isOutdated) refuse(OUTDATED);
      return await work();
    }),
  );
