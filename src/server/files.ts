import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import serveStatic from 'serve-static';

/** The build puts a gzipped copy beside each of these. */
const PRECOMPRESSED: Partial<Record<string, string>> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
};

/** Serves a built app, answering every deep link with its one page. */
export function serveFiles(folder: string): RequestListener {
  const files = serveStatic(folder, {
    cacheControl: false,
    setHeaders(response, file) {
      // Only hashed files may be cached, or a browser would miss the next version.
      const isHashed = response.req.url?.startsWith('/assets/');
      response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
      response.setHeader('Vary', 'Accept-Encoding');
      const type = file.endsWith('.gz') && PRECOMPRESSED[extname(file.slice(0, -'.gz'.length))];
      if (!type) return;
      response.setHeader('Content-Type', type);
      response.setHeader('Content-Encoding', 'gzip');
    },
  });

  /** Answers with the first of these files that exists. */
  function answer(
    request: IncomingMessage,
    response: ServerResponse,
    [path, ...others]: string[],
  ): void {
    if (path === undefined) return void response.writeHead(404).end();
    request.url = path;
    files(request, response, (error) => {
      if (!error) answer(request, response, others);
      else if (response.headersSent) response.destroy();
      else fail(response, error);
    });
  }

  return (request, response) => {
    const [path = '/'] = (request.url ?? '/').split('?');
    const extension = extname(path);
    const takesGzip = /\bgzip\b/.test(request.headers['accept-encoding'] ?? '');
    const gzipped = takesGzip && PRECOMPRESSED[extension] ? [`${path}.gz`] : [];
    answer(request, response, [...gzipped, path, ...(extension === '' ? ['/index.html'] : [])]);
  };
}

/** Such as a range that the file does not have. The headers that were meant for the file must not be sent. */
function fail(response: ServerResponse, { status }: { status: number }): void {
  for (const name of ['Cache-Control', 'Content-Encoding', 'Content-Type'])
    response.removeHeader(name);
  response.writeHead(status).end();
}
