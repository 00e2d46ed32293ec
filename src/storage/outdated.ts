import { listeners } from './listeners';

export const OUTDATED =
  'A newer Tableside has been opened, so this tab has stopped saving. Reload it to play on.';

let hasStopped = false;
const outdated = listeners();

/** Old code must not write over what newer code has stored. */
export function stopWriting(): void {
  hasStopped = true;
  outdated.tell();
}

export const isOutdated = () => hasStopped;

export const onOutdated = outdated.add;
