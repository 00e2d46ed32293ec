import '../../scripts/check-node.js';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { parseWholeNumber } from '@/rules/core/numbers';
import { serve } from './serve';

const HELP = `Serves Tableside, and the relay that links a table's devices.

Usage: tableside [options]

  --port <number>   The port to listen on (default: $PORT, or 4173)
  --host <address>  The address to listen on (default: 127.0.0.1, this computer only)
  --cert <file>     A TLS certificate, in PEM. Phones need https to install and to link
  --key <file>      That certificate's private key, in PEM
  --version         Print the version
  --help            Print this`;

function readTls(cert: string | undefined, key: string | undefined) {
  if (cert === undefined && key === undefined) return undefined;
  if (cert === undefined || key === undefined) throw new Error('--cert and --key go together.');
  return { cert: readFileSync(cert), key: readFileSync(key) };
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: process.env.PORT ?? '4173' },
      host: { type: 'string', default: '127.0.0.1' },
      cert: { type: 'string' },
      key: { type: 'string' },
      version: { type: 'boolean', short: 'v' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(import.meta.env.VERSION);

  const port = parseWholeNumber(values.port, { min: 1, max: 65535 });
  if (!port.ok) throw new Error(`--port: ${port.reason}`);
  // An empty host would mean every interface.
  if (values.host === '') throw new Error('--host needs an address, such as 0.0.0.0.');
  // The built command lies in dist-server, beside the built app.
  const folder = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));
  if (!existsSync(folder)) throw new Error('The app has not been built. Run: npm run build');
  const { url } = await serve({
    folder,
    port: port.value,
    host: values.host,
    tls: readTls(values.cert, values.key),
  });
  console.log(`Tableside is at ${url}`);
}

const CAUSES: Partial<Record<string, string>> = {
  EADDRINUSE: 'That port is in use. Stop whatever has it, or choose another with --port.',
  EADDRNOTAVAIL: 'This computer does not have the address given with --host.',
  ENOTFOUND: 'The name given with --host is not known.',
};

function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const code = 'code' in error ? String(error.code) : '';
  if (code === 'ENOENT' && 'path' in error)
    return `There is no file at ${String(error.path)}. Check --cert and --key.`;
  if (code.startsWith('ERR_OSSL'))
    return `--cert and --key must be a certificate and its key, in PEM (${error.message}).`;
  return (
    CAUSES[code] ??
    (code.startsWith('ERR_PARSE_ARGS') ? `${error.message}\nSee tableside --help.` : error.message)
  );
}

main().catch((error: unknown) => {
  console.error(explain(error));
  process.exitCode = 1;
});
