import type { Plugin } from 'vite';

/** The first screen, the database, the frame around play, and each game's own chunk. */
const AT_LAUNCH = /src\/(?:main\.|screens\/watching\.|screens\/play\/Play\.|games\/[^/]+\/index\.)/;

/**
 * Has Chromium compile these chunks in the background as they load. Otherwise it compiles each
 * function on the main thread, when it is first called.
 */
export const compileHints = (): Plugin => ({
  name: 'compile-hints',
  generateBundle: {
    // The hint counts only above all code, and Vite puts its own list of preloads at the top.
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.moduleIds.some((id) => AT_LAUNCH.test(id)))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
});
