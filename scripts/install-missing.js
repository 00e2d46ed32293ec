// Installs the locked packages if any is missing or at another version, so a fresh clone just runs.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const isInstalled = ([folder, { version, optional }]) =>
  folder === '' ||
  optional ||
  (existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === version);

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.log('Installing packages…');
  // A global install from git passes its own settings on, so they are overridden here.
  const options = '--include=dev --ignore-scripts --global=false --prefix=. --no-audit --no-fund';
  execSync(`npm ci ${options}`, { stdio: 'inherit' });
}
