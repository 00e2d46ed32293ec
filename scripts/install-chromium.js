// The browser tests are never skipped: with no Chromium to be had, this fails and says so.
import { spawnSync } from 'node:child_process';
import { installWithApt } from './apt.js';
import { findChromium, findOnPath, HEADLESS_SHELL } from './find-chromium.js';

if (!findChromium()) installWithApt(['chromium']);
if (!findChromium())
  spawnSync('npx playwright install chromium', { shell: true, stdio: 'inherit' });
if (!findChromium()) {
  console.error(
    'The browser tests need Chromium. Install it, or set CHROMIUM_PATH to its program.',
  );
  process.exit(1);
}

// Only for speed, so the tests go on without it.
const isDebians = () => spawnSync('dpkg', ['--status', 'chromium-common']).status === 0;
if (!process.env.CHROMIUM_PATH && !findOnPath(HEADLESS_SHELL) && isDebians())
  installWithApt([HEADLESS_SHELL]);
