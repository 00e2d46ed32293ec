import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { unique } from '@/rules/core/collections';
import { sum } from '@/rules/core/numbers';
import { report } from './figures';

const read = (path: string) => readFileSync(`dist/${path.replace(/^\//, '')}`);

const kilobytes = (paths: string[]) =>
  sum(unique(paths).map((path) => gzipSync(read(path)).length)) / 1000;

const found = (file: string, pattern: RegExp) =>
  [...read(file).toString().matchAll(pattern)].flatMap(([, path]) => path ?? []);

/** The two limits that CI enforces. Returns whether both hold. */
export function measureSizes(): boolean {
  const scripts = found('index.html', /(?:src|href)="([^"]+\.js)"/g);
  const cached = found('sw.js', /url:"([^"]+)"/g);
  const workers = ['sw.js', ...found('sw.js', /"\.\/(workbox-\w+)"/g).map((name) => `${name}.js`)];
  if (scripts.length === 0 || cached.length === 0)
    throw new Error('The build names no scripts, or caches nothing.');
  return [
    report('Gzipped script for the first screen', kilobytes(scripts), 'kB', 130),
    report(
      'All that is cached for offline use, gzipped',
      kilobytes([...cached, ...workers]),
      'kB',
      760,
    ),
  ].every(Boolean);
}
