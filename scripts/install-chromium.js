// The browser tests are never skipped: with no Chromium to be had, this fails and says so.
import { spawnSync } from 'node:child_process';
import { findChromium, findOnPath } from './find-chromium.js';

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });

if (!findChromium() && findOnPath('apt-get')) {
  const sudo = process.getuid?.() === 0 ? '' : 'sudo -n ';
  console.log('Installing Chromium with apt…');
  run(
    `${sudo}apt-get update -qq && ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium`,
  );
}
if (!findChromium()) run('npx playwright install chromium');
if (!findChromium()) {
  console.error(
    'The browser tests need Chromium. Install it, or set CHROMIUM_PATH to its program.',
  );
  process.exit(1);
}
