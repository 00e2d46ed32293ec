import { defineConfig } from '@playwright/test';
import { findQuickChromium } from './scripts/find-chromium.js';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    actionTimeout: 30_000,
    viewport: { width: 390, height: 844 },
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: findQuickChromium() },
  },
});
