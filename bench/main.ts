import { rmSync } from 'node:fs';
import { serve } from '@/server/serve';
import { measureBackups, phoneWith } from './backup';
import { scratch } from './lab';

const server = await serve({ folder: 'dist', port: 0, host: '127.0.0.1' });
const url = server.url;
try {
  const [small, large] = [await phoneWith(url, 10_000), await phoneWith(url, 100_000)];
  await measureBackups(small, large);
  await Promise.all([small, large].map(({ context }) => context.close()));
} finally {
  server.stop();
  rmSync(scratch, { recursive: true, force: true });
}
