import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from './oldest-browsers.js';

/** MDN's data on which browsers have which feature. */
export const mdn = createRequire(import.meta.url)('@mdn/browser-compat-data');

const isAtMost = (version, oldest) =>
  typeof version === 'string' &&
  version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;

const isIn = (oldest, { version_added, version_removed, flags, prefix, alternative_name }) =>
  !(flags || prefix || alternative_name) &&
  isAtMost(version_added, oldest) &&
  !isAtMost(version_removed, oldest);

/** The supported browsers that lack a feature of `mdn`. */
export const browsersWithout = ({ __compat }) =>
  Object.entries(OLDEST_BROWSERS)
    .filter(([name, oldest]) => ![__compat.support[name]].flat().some((each) => isIn(oldest, each)))
    .map((browser) => browser.join(' '));
