import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import { limit } from './limit.js';
import type { Origins } from './origins.js';
import { refuse } from './refusal.js';
import type { Settings } from './settings.js';

export interface Env {
  Bindings: HttpBindings;
  Variables: { client: string };
}

const MAX_BODY_BYTES = 32 * 1024;

/** An IPv6 subscriber has a whole /64 to send from. */
function networkOf(address = ''): string {
  if (!address.includes(':') || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** What stands before every route: allowed origins, the rate limit and the size limit. */
export function guard(
  { DOKU_ORIGINS, DOKU_TRUST_PROXY, DOKU_RATE_LIMIT }: Settings,
  origins: Origins,
): MiddlewareHandler<Env> {
  const isProxy = proxyAddress.compile(DOKU_TRUST_PROXY);
  const spend = limit(DOKU_RATE_LIMIT, 60);
  const limitBody = bodyLimit({ maxSize: MAX_BODY_BYTES, onError: () => refuse('too-large') });
  const preflight = cors({ origin: DOKU_ORIGINS, allowHeaders: ['Authorization', 'Content-Type'], maxAge: 7200 });

  // Node's own request and response are used, since Hono's `c.res` builds a whole Response on the busiest routes.
  return async (c: Context<Env>, next) => {
    const { incoming, outgoing } = c.env;
    outgoing.setHeader('Vary', 'Origin').setHeader('X-Content-Type-Options', 'nosniff');
    const origin = origins.admit(incoming.headers);
    if (origin) {
      outgoing
        .setHeader('Access-Control-Allow-Origin', origin)
        .setHeader('Access-Control-Expose-Headers', 'Retry-After');
    }
    // A refused preflight would hide the 429 from the page.
    if (incoming.method === 'OPTIONS') return preflight(c, next);
    const client = networkOf(DOKU_TRUST_PROXY.length ? proxyAddress(incoming, isProxy) : incoming.socket.remoteAddress);
    c.set('client', client);
    await spend(client);
    // Hono's limit builds a whole Request, which only a body of undeclared length needs.
    if (incoming.headers['transfer-encoding']) return limitBody(c, next);
    return Number(incoming.headers['content-length']) > MAX_BODY_BYTES ? refuse('too-large') : next();
  };
}
