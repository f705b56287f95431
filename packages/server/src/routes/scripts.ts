import { serveStatic } from '@hono/node-server/serve-static';
import type { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import type { Env } from '../guard.js';
import type { Settings } from '../settings.js';

/** The built scripts, and no other file. */
export function scriptRoutes(app: Pick<Hono<Env>, 'get'>, { DOKU_DIST }: Settings): void {
  app.get(
    '/dist/:script{(?:locales/)?[\\w-]+\\.min\\.js}',
    async (c, next) => {
      c.header('Cache-Control', 'no-cache');
      await next();
    },
    compress(),
    etag(),
    serveStatic({ root: DOKU_DIST, rewriteRequestPath: (path) => path.slice('/dist'.length) }),
  );
}
