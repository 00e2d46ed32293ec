import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', 'e2e/**'];

const GAMES = readdirSync('src/rules').filter((folder) => folder !== 'core');

/** Imports run one way: screens → games → stores → storage → rules. */
const FORBIDDEN_FOLDERS = {
  rules: ['storage', 'stores', 'widgets', 'games', 'screens', 'pwa', 'link', 'server', 'testing'],
  storage: ['stores', 'widgets', 'games', 'screens', 'pwa', 'testing', ...GAMES],
  stores: ['widgets', 'games', 'screens', 'pwa', 'testing', ...GAMES],
  widgets: ['storage', 'stores', 'games', 'screens', 'pwa', 'testing', ...GAMES],
  link: ['stores', 'widgets', 'games', 'screens', 'pwa', 'testing', ...GAMES],
  games: ['storage', 'link', 'screens', 'testing'],
  screens: ['storage', 'testing', ...GAMES],
};

function boundary(folder, forbidden, extra = []) {
  const crossing = {
    regex: `^(@|\\.\\.?)/(.*/)?(${forbidden.join('|')})(/|$)`,
    message: `${folder} may not import that: see docs/architecture.md.`,
  };
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [crossing, ...extra] }] },
  };
}

const PURE = [
  { regex: '^(?!\\.|valibot$)', message: 'The rules import only each other and valibot.' },
];
const except = (game) => GAMES.filter((other) => other !== game);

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
  { files: ['src/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },

  ...Object.entries(FORBIDDEN_FOLDERS).map(([layer, forbidden]) =>
    boundary(`src/${layer}`, forbidden, layer === 'rules' ? PURE : []),
  ),
  ...['core', ...GAMES].map((game) =>
    boundary(`src/rules/${game}`, [...FORBIDDEN_FOLDERS.rules, ...except(game)], PURE),
  ),
  ...['shared', ...GAMES].map((game) =>
    boundary(`src/games/${game}`, [...FORBIDDEN_FOLDERS.games, ...except(game)]),
  ),
  {
    files: ['src/rules/**'],
    ignores: TESTS,
    rules: {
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
