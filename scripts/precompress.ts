import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Puts a gzipped copy beside each script and stylesheet, for `tableside` to send as it is. */
export const precompress = (): Plugin => ({
  name: 'precompress',
  writeBundle({ dir = '' }) {
    for (const name of readdirSync(resolve(dir, 'assets')).filter((each) =>
      /\.(?:js|css)$/.test(each),
    )) {
      const path = resolve(dir, 'assets', name);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
    }
  },
});
