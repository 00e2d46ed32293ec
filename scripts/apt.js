import { spawnSync } from 'node:child_process';
import { findOnPath } from './find-chromium.js';

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

/** Installs Debian packages, and never waits for a password. Gives whether it could. */
export function installWithApt(packages) {
  if (!findOnPath('apt-get')) return false;
  const sudo = process.getuid?.() === 0 ? '' : 'sudo -n ';
  console.log(`Installing with apt: ${packages.join(' ')}`);
  const install = 'env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq';
  return run(`${sudo}apt-get update -qq && ${sudo}${install} ${packages.join(' ')}`);
}
