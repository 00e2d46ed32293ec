import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'webkit',
  outputDir: 'test-results/webkit',
  // The windows share one X display, and so one keyboard focus.
  workers: 1,
  forbidOnly: true,
  reporter: [['list'], ['./webkit/count-reporter.js']],
  timeout: 180_000,
});
