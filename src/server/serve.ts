import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import sirv from 'sirv';

interface Options {
  folder: string;
  port: number;
  host: string;
}

/** Serves the built app, answering every deep link with its one page. */
export async function serve({ folder, port, host }: Options): Promise<Server> {
  const files = sirv(folder, {
    single: true,
    etag: true,
    // Only hashed files may be cached, or a browser would miss the next version.
    setHeaders: (response, path) => {
      const isHashed = path.startsWith('/assets/');
      response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
  const server = createServer(files).listen(port, host);
  await once(server, 'listening');
  return server;
}

export function addressOf(server: Server): string {
  const bound = server.address();
  return typeof bound === 'object' && bound ? `http://${bound.address}:${bound.port}/` : '';
}
