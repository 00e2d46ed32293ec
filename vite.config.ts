import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { CHUNKS } from './scripts/chunks.ts';
import { compileHints } from './scripts/compile-hints.ts';
import { BUILD_TARGET } from './scripts/oldest-browsers.js';
import { precompress } from './scripts/precompress.ts';
import { subsetFonts } from './scripts/subset-fonts.js';

// An absolute base, such as /rpg/: a relative one breaks deep links when offline.
const base = process.env.BASE_PATH ?? '/';

/** Packs and relays can be at any address that the user gives. Dialogs lock scrolling with an inline style. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "connect-src 'self' https: wss: http: ws:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any host. The development server needs inline script. */
const securityPolicy: Plugin = {
  name: 'security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`,
    ),
};

const RULES_TESTS = 'src/rules/**/*.test.ts';

export default defineConfig({
  base,
  define: {
    'import.meta.env.VERSION': JSON.stringify(
      [manifest.version, process.env.BUILD_NAME].filter(Boolean).join(', '),
    ),
  },
  resolve: {
    alias: {
      '@': fileURLToPath(new URL('./src', import.meta.url)),
      // Smaller than the default build. Not in tests, where Node would give `dexie-react-hooks` a second Dexie.
      ...(!process.env.VITEST && { dexie: 'dexie/dist/modern/dexie.mjs' }),
    },
  },
  plugins: [
    react(),
    securityPolicy,
    subsetFonts(),
    compileHints(),
    precompress(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        id: base,
        name: 'Tableside',
        short_name: 'Tableside',
        description: 'Character sheets, rolls and encounters for tabletop RPGs. Works offline.',
        display: 'standalone',
        background_color: '#16121d',
        theme_color: '#16121d',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        // The PNG icons are only for installing, when the system takes its own copy.
        globPatterns: ['**/*.{js,css,html,svg,woff2}'],
        // Without it, going offline during the first visit would break every lazy screen.
        clientsClaim: true,
      },
    }),
  ],
  build: {
    target: BUILD_TARGET,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // V8 holds a script in two bytes a character if it has so much as one curly quote.
      output: { charset: 'ascii', codeSplitting: { groups: CHUNKS } },
    },
  },
  test: {
    setupFiles: 'src/testing/setup.ts',
    testTimeout: 300_000,
    maxWorkers: '100%',
    projects: [
      // The rules keep no state and each test empties the database, so their files can share modules.
      { extends: true, test: { name: 'rules', include: [RULES_TESTS], isolate: false } },
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,cases,scripts}/**/*.test.ts'],
          exclude: [RULES_TESTS],
        },
      },
      {
        extends: true,
        test: {
          name: 'component',
          include: ['src/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['src/testing/setup.ts', 'src/testing/setup-dom.ts'],
        },
      },
    ],
  },
});
