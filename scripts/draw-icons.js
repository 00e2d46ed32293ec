// Renders public/icon.svg into the PNG icons. Run it after changing the drawing.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './find-chromium.js';

// Launchers and iOS cut their own shape, so those icons fill the square and keep clear of its edge.
const ICONS = [
  { file: 'icon-192.png', size: 192, inset: 0 },
  { file: 'icon-512.png', size: 512, inset: 0 },
  { file: 'icon-maskable.png', size: 512, inset: 0.12 },
  { file: 'apple-touch-icon.png', size: 180, inset: 0.04 },
];

const drawing = readFileSync('public/icon.svg', 'utf8');
const browser = await chromium.launch({ executablePath: findChromium() });
for (const { file, size, inset } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const background = inset > 0 ? '#221a30' : 'none';
  const style = `margin: 0; padding: ${inset * size}px; background: ${background}`;
  await page.setContent(`<body style="${style}">${drawing}</body>`);
  await page.screenshot({ path: `public/${file}`, omitBackground: true });
}
await browser.close();
