/**
 * Tailwind 4's CSS needs these, and Safari before 16.6 can crash on `color-mix()` with `currentcolor`.
 * The build lowers syntax to them. `no-newer-api.js` and `no-newer-css.js` find what it cannot lower.
 */
export const OLDEST_BROWSERS = {
  safari_ios: '16.6',
  safari: '16.6',
  chrome: '111',
  chrome_android: '111',
  firefox: '128',
};

export const BUILD_TARGET = [
  `ios${OLDEST_BROWSERS.safari_ios}`,
  ...['safari', 'chrome', 'firefox'].map((name) => name + OLDEST_BROWSERS[name]),
];
