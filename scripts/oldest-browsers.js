/** Tailwind 4's CSS needs these. The build lowers syntax to them, and the lint refuses newer APIs. */
export const OLDEST_BROWSERS = {
  safari_ios: '16.4',
  safari: '16.4',
  chrome: '111',
  chrome_android: '111',
  firefox: '128',
};

export const BUILD_TARGET = [
  `ios${OLDEST_BROWSERS.safari_ios}`,
  ...['safari', 'chrome', 'firefox'].map((name) => name + OLDEST_BROWSERS[name]),
];
