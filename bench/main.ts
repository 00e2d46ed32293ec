import { rmSync } from 'node:fs';
import { serve } from '@/server/serve';
import { measureBackups, phoneWith } from './backup';
import { measureCatchingUp } from './catching-up';
import { measureImports } from './importing';
import { scratch } from './lab';
import { measureLink, measureRelay } from './link';
import { measureOdds } from './odds';
import {
  measureCrowd,
  measureDeepUndo,
  measureGrowth,
  measureLargeFight,
  measureTaps,
} from './play';
import { measureSizes } from './sizes';
import { measureStartup } from './startup';

// `npm run bench -- taps link` runs only those parts.
const PARTS = [
  'sizes',
  'odds',
  'startup',
  'taps',
  'crowd',
  'fight',
  'backup',
  'import',
  'growth',
  'undo',
  'link',
  'join',
  'relay',
];
const asked = process.argv.slice(2);
const unknown = asked.find((part) => !PARTS.includes(part));
if (unknown)
  throw new Error(`There is no part called ${unknown}. Choose from ${PARTS.join(', ')}.`);
const wants = (...parts: string[]) =>
  asked.length === 0 || parts.some((part) => asked.includes(part));

const { url, stop } = await serve({ folder: 'dist', port: 0, host: '127.0.0.1' });
try {
  if (wants('sizes')) measureSizes();
  if (wants('odds')) await measureOdds();
  if (wants('startup')) await measureStartup(url);
  if (wants('taps')) await measureTaps(url);
  if (wants('crowd')) await measureCrowd(url);
  if (wants('fight')) await measureLargeFight(url);
  if (wants('backup', 'growth')) {
    const [small, large] = [
      await phoneWith(url, { entries: 10_000 }),
      await phoneWith(url, { entries: 100_000 }),
    ];
    if (wants('backup')) await measureBackups(small, large);
    if (wants('growth')) await measureGrowth(url, small, large);
    await Promise.all([small, large].map(({ context }) => context.close()));
  }
  if (wants('import')) await measureImports(url);
  if (wants('undo')) {
    const phone = await phoneWith(url, { entries: 2000 });
    await measureDeepUndo(phone);
    await phone.context.close();
  }
  if (wants('link')) {
    const gm = await phoneWith(url, { entries: 10_000 });
    await measureLink(url, gm);
    await gm.context.close();
  }
  if (wants('join')) {
    const gm = await phoneWith(url, { entries: 50_000 });
    await measureCatchingUp(url, gm);
    await gm.context.close();
  }
  if (wants('relay')) await measureRelay();
} finally {
  stop();
  rmSync(scratch, { recursive: true, force: true });
}
