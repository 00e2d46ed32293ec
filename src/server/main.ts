import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { parseWholeNumber } from '../rules/core/numbers';
import { serve } from './serve';

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: process.env.PORT ?? '4173' },
      host: { type: 'string', default: '127.0.0.1' },
    },
  });
  const port = parseWholeNumber(values.port, { min: 1, max: 65535 });
  if (!port.ok) throw new Error(`--port: ${port.reason}`);

  const folder = fileURLToPath(new URL('../../dist', import.meta.url));
  await serve({ folder, port: port.value, host: values.host });
  console.log(`Tableside is at http://${values.host}:${port.value}/`);
}

function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const isTaken = 'code' in error && error.code === 'EADDRINUSE';
  return isTaken ? 'That port is in use. Choose another with --port.' : error.message;
}

main().catch((error: unknown) => {
  console.error(explain(error));
  process.exitCode = 1;
});
