import type { Hono } from 'hono';
import { html } from 'hono/html';
import type { Env } from '../guard.js';
import type { Settings } from '../settings.js';

const STYLE = html`<style>
  html {
    --doku-background: Canvas;
    color-scheme: light dark;
    font-family: system-ui, sans-serif;
  }
  body {
    margin: clamp(0px, 4vw - 16px, 24px) 6px;
  }
  doku-daily {
    margin: auto;
  }
  nav {
    display: flex;
    justify-content: center;
  }
  nav a {
    padding: 14px 10px;
    color: inherit;
    font-size: 13px;
    letter-spacing: 0.06em;
    text-decoration: none;
    text-transform: uppercase;
    text-underline-offset: 6px;
  }
  nav a:hover,
  nav [aria-current='true'] {
    text-decoration: underline 2px;
  }
</style>`;

/** A page to play on. Its addresses are relative, so a proxy can put it under any path. */
export function pageRoute(app: Pick<Hono<Env>, 'get'>, { DOKU_TYPES }: Settings): void {
  app.get('/', (c) => {
    const type = DOKU_TYPES.find((each) => each === c.req.query('type')) ?? DOKU_TYPES[0];
    const lang = /^[a-z]{2,3}$/.exec(c.req.query('lang') ?? '')?.[0] ?? 'en';
    const links = DOKU_TYPES.map(
      (each) => html`<a href="?type=${each}&amp;lang=${lang}" aria-current="${`${each === type}`}">${each}</a>`,
    );
    c.header('Content-Security-Policy', "script-src 'self'; base-uri 'none'; frame-ancestors 'self'");
    return c.html(
      html`<!doctype html>
        <html lang="${lang}">
          <head>
            <meta charset="utf-8" />
            <meta name="viewport" content="width=device-width, initial-scale=1" />
            <title>The Daily</title>
            <link rel="icon" href="data:," />
            ${STYLE} ${lang !== 'en' && html`<script defer src="dist/locales/${lang}.min.js"></script>`}
            <script defer src="dist/doku-daily.min.js"></script>
          </head>
          <body>
            ${links.length > 1 && html`<nav>${links}</nav>`}
            <main><doku-daily server="." type="${type}"></doku-daily></main>
          </body>
        </html>`,
    );
  });
}
