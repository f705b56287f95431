import { OpenAPIHono } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { Accounts } from './accounts.js';
import { Dailies } from './dailies.js';
import { isDatabaseFailure } from './database.js';
import { type Env, guard } from './guard.js';
import { Origins } from './origins.js';
import { Refusal, REFUSALS, refuse } from './refusal.js';
import { accountRoutes } from './routes/account.js';
import { boardRoutes } from './routes/boards.js';
import { pageRoute } from './routes/page.js';
import { playRoutes } from './routes/play.js';
import { createRouter } from './routes/router.js';
import { scriptRoutes } from './routes/scripts.js';
import { health } from './schemas.js';
import type { Site } from './site.js';

const RETRY_MS = 2000;

function tell(c: Context, { code, message, retryAfterMs }: Refusal): Response {
  if (retryAfterMs) c.header('Retry-After', `${Math.ceil(retryAfterMs / 1000)}`);
  return c.json({ error: { code, message } }, REFUSALS[code][0], { 'Cache-Control': 'no-store' });
}

/** The log gets the route's pattern and the error, and nothing that the request carried. */
function refusalFor(error: Error, c: Context, { log }: Site): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof HTTPException && error.status < 500) return new Refusal('bad-request', error.message);
  const isOutage = isDatabaseFailure(error);
  log(`${c.req.method} ${c.req.routePath}: ${isOutage ? `database: ${error.message}` : error.stack}`);
  return isOutage ? new Refusal('unavailable', undefined, RETRY_MS) : new Refusal('internal');
}

/** @param ownOrigin Gives the origin that the server listens on. */
export function createApp(site: Site, ownOrigin: () => string): OpenAPIHono<Env> {
  const app = new OpenAPIHono<Env>({
    defaultHook(result) {
      if (result.success) return;
      const [{ path, message }] = result.error.issues;
      refuse('bad-request', `${path.join('.') || 'body'}: ${message}`);
    },
  });
  app.onError((error, c) => tell(c, refusalFor(error, c, site)));
  app.notFound((c) => tell(c, new Refusal('not-found')));
  const origins = new Origins(site, ownOrigin);
  app.use(guard(site.settings, origins));

  const accounts = new Accounts(site);
  const dailies = new Dailies(site);
  const router = createRouter(app, accounts);
  playRoutes(router, site, dailies);
  boardRoutes(router, site, dailies);
  accountRoutes(router, site, accounts, origins);
  router.open('get /healthz', { summary: 'Whether the database answers', answer: health }, async () => {
    await site.db.selectFrom('facts').select('name').limit(1).execute();
    return { ok: true } as const;
  });
  scriptRoutes(app, site.settings);
  pageRoute(app, site.settings);

  app.openAPIRegistry.registerComponent('securitySchemes', 'session', { type: 'http', scheme: 'bearer' });
  const description = app.getOpenAPI31Document({ openapi: '3.1.0', info: { title: 'The Daily', version: '1' } });
  app.get('/openapi.json', (c) => c.json(description));
  return app;
}
