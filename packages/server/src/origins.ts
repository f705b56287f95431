import type { IncomingHttpHeaders } from 'node:http';
import { LRUCache } from 'lru-cache';
import { limit } from './limit.js';
import { refuse } from './refusal.js';
import type { Site } from './site.js';

const LINES_AN_HOUR = 20;
const LONGEST_SHOWN = 100;

/** Which sites may use the server. A browser hides a refusal from the page, so the log tells the publisher. */
export class Origins {
  readonly #logged = new LRUCache<string, true>({ max: 1000 });
  readonly #spendLine = limit(LINES_AN_HOUR, 3600);

  /** @param own Gives the origin that the server listens on. */
  constructor(
    private readonly site: Site,
    private readonly own: () => string,
  ) {}

  /** Refuses a request from an unlisted site. Gives the origin of a listed one, which the answer must name. */
  admit({ origin, host, 'sec-fetch-site': fetchSite }: IncomingHttpHeaders): string | undefined {
    if (!origin || this.site.settings.DOKU_ORIGINS.includes(origin)) return origin;
    if (fetchSite !== 'same-origin' && URL.parse(origin)?.host !== host) this.#refuse(origin);
  }

  /** The Host header is the sender's to choose, so it cannot vouch for where a token is sent. */
  admitLink({ origin }: URL): void {
    if (!this.site.settings.DOKU_ORIGINS.includes(origin) && origin !== this.own()) this.#refuse(origin);
  }

  #refuse(origin: string): never {
    // Anyone can send any text here, so only what an origin is made of reaches the log.
    const shown = origin.slice(0, LONGEST_SHOWN).replace(/[^\w.:/[\]-]/g, '?');
    if (!this.#logged.get(shown)) {
      this.#logged.set(shown, true);
      this.#spendLine('').then(
        () => this.site.log(`Refused the origin "${shown}". If that site is yours, add it to DOKU_ORIGINS.`),
        () => this.#logged.delete(shown),
      );
    }
    refuse('origin-not-allowed');
  }
}
