import { defineConfig } from 'vite';
import app from './vite.config.ts';

/** The `tableside` command, as one file that needs no package beside it. */
export default defineConfig({
  resolve: app.resolve,
  define: app.define,
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/server/main.ts',
    outDir: 'dist-server',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'tableside.js', banner: '#!/usr/bin/env node' } },
  },
});
