import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { RELAY_LIMITS } from '@/link/limits';
import { serveFiles } from './files';
import { attachRelay } from './relay';

interface Options {
  folder: string;
  port: number;
  host: string;
  tls?: { cert: Buffer; key: Buffer };
  limits?: typeof RELAY_LIMITS;
}

/** Serves the built app, and the relay beside it. */
export async function serve({ folder, port, host, tls, limits }: Options) {
  const files = serveFiles(folder);
  // The app asks here whether its own server has a relay.
  const answer: RequestListener = (request, response) =>
    request.url === '/relay' ? response.writeHead(204).end() : files(request, response);
  const server = tls ? createSecureServer(tls, answer) : createServer(answer);
  const cutOff = attachRelay(server, limits);
  await once(server.listen(port, host), 'listening');

  const bound = server.address();
  const boundPort = typeof bound === 'object' && bound ? bound.port : port;
  return {
    port: boundPort,
    url: `${tls ? 'https' : 'http'}://${host.includes(':') ? `[${host}]` : host}:${boundPort}/`,
    stop: () => {
      cutOff();
      server.close().closeAllConnections();
    },
  };
}
