import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createApp } from './app.js';
import { sweep } from './players.js';
import type { Environment } from './settings.js';
import { openSite, type Site, type Surroundings } from './site.js';

const SWEEP_MS = 3_600_000;
const DRAIN_MS = 5000;

export interface Running {
  /** With no slash at the end. */
  url: string;
  site: Site;
  /** Lets requests in progress end first. */
  close(): Promise<void>;
}

export async function startServer(environment: Environment, surroundings?: Surroundings): Promise<Running> {
  const site = await openSite(environment, surroundings);
  const { PORT, HOST } = site.settings;
  const app = createApp(site, () => url);
  // Idle connections outlast a load balancer's usual minute, so that it never reuses one that is closing.
  const server = createServer({ requestTimeout: 30_000, keepAliveTimeout: 75_000 }, getRequestListener(app.fetch));
  try {
    await sweep(site);
    await once(server.listen(PORT, HOST), 'listening');
  } catch (error) {
    await site.db.destroy();
    throw error;
  }
  const url: string = `http://${isIPv6(HOST) ? `[${HOST}]` : HOST}:${(server.address() as AddressInfo).port}`;
  const sweeper = setInterval(() => sweep(site).catch(({ message }: Error) => site.log(`sweep: ${message}`)), SWEEP_MS);

  async function close(): Promise<void> {
    clearInterval(sweeper);
    const impatient = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
    await once(server.close(), 'close');
    clearTimeout(impatient);
    await site.db.destroy();
  }
  return { url, site, close };
}
