import { spawnSync } from 'node:child_process';
import { installWithApt } from './apt.js';

const PACKAGES = [
  'webkit2gtk-driver',
  'gir1.2-webkit2-4.1',
  'python3-gi',
  'xvfb',
  'xauth',
  'dbus-x11',
  'procps',
  'fonts-dejavu-core',
  'gstreamer1.0-plugins-base',
  'gstreamer1.0-plugins-good',
];

const isInstalled = spawnSync('dpkg', ['--status', ...PACKAGES]).status === 0;
if (!isInstalled && !installWithApt(PACKAGES)) {
  console.error(`The WebKit tests need these Debian packages: ${PACKAGES.join(' ')}`);
  process.exit(1);
}
