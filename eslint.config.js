import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { noNewerApi } from './scripts/no-newer-api.js';

/** Not in every supported browser. The code checks for the first two, and the last is only a hint. */
const OPTIONAL_APIS = [
  'Navigator.canShare',
  'Navigator.share',
  'CanvasRenderingContext2D.imageSmoothingQuality',
];

const TESTS = ['**/*.test.{ts,tsx}', '{e2e,webkit}/**'];

const foldersIn = (path) =>
  readdirSync(path, { withFileTypes: true }).flatMap((each) =>
    each.isDirectory() ? each.name : [],
  );
const GAMES = foldersIn('src/rules').filter((folder) => folder !== 'core');

/** What each layer may import. Imports run one way: screens → games → stores → storage → formats → rules. */
const ALLOWED = {
  rules: [],
  formats: ['rules'],
  storage: ['rules', 'formats'],
  link: ['rules', 'formats', 'storage'],
  stores: ['rules', 'formats', 'storage', 'link'],
  widgets: ['rules'],
  games: ['rules', 'formats', 'stores', 'widgets'],
  screens: ['rules', 'formats', 'stores', 'widgets', 'games', 'link', 'pwa'],
};

const message = 'That import runs the wrong way: see docs/architecture.md.';

const layerZones = Object.entries(ALLOWED).map(([layer, allowed]) => ({
  target: `src/${layer}`,
  from: 'src',
  except: [layer, ...allowed],
  message,
}));

/** Only a game's own folders, and the registry, may import from it. */
const gameZones = GAMES.map((game) => {
  const own = ['rules', 'formats', 'games'].map((layer) => `src/${layer}/${game}`);
  const folders = ['rules', 'formats', 'games'].flatMap((layer) =>
    foldersIn(`src/${layer}`).map((folder) => `src/${layer}/${folder}`),
  );
  const layers = ['storage', 'link', 'stores', 'widgets', 'screens'].map((layer) => `src/${layer}`);
  return {
    target: [...layers, ...folders.filter((folder) => !own.includes(folder))],
    from: own,
    message,
  };
});

const forbidding = (regex, why) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message: why }] }],
});

export default defineConfig(
  { ignores: ['dist', 'dist-server', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['**/*.{ts,tsx}'], extends: [tseslint.configs.strict] },
  {
    files: ['{src,cases}/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // `dispatch` never rejects, so a handler may return its promise.
      '@typescript-eslint/no-misused-promises': ['error', { checksVoidReturn: false }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    // These rules compile each file, and the game rules may not import React.
    ignores: ['src/rules/**'],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones: [...layerZones, ...gameZones] }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: [...TESTS, 'src/{server,testing}/**'],
    plugins: { browsers: { rules: { 'no-newer-api': noNewerApi } } },
    rules: { 'browsers/no-newer-api': ['error', OPTIONAL_APIS] },
  },
  {
    files: ['src/{screens,games,widgets}/**'],
    ignores: TESTS,
    rules: forbidding('^dexie', 'Screens read from the stores, and never query Dexie.'),
  },
  {
    files: ['src/rules/**'],
    ignores: TESTS,
    rules: {
      ...forbidding('^(?!\\.|@/rules/|valibot$)', 'The rules import only each other and valibot.'),
      'no-restricted-globals': [
        'error',
        'Date',
        'crypto',
        'performance',
        'window',
        'document',
        'localStorage',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
