// A publisher's page under a strict policy, and a real Daily server on another site. Both are on loopback.
/* global window, document, reportError */
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, beforeEach } from 'node:test';
import { chromium } from 'playwright-core';
import { solve } from '../../packages/engine/src/index.js';
import { startServer } from '../../packages/server/src/server.js';
import { chromiumOptions } from '../../tools/browser.mjs';
import { dist } from '../../tools/project.mjs';
import { serve } from '../../tools/serve.mjs';
import { PUBLISHER_SECRET, signToken } from '../server/token.js';

export const PASSWORD = 'a long enough one';
const FIRST_DAY = Date.parse('2027-03-02T18:00:00Z');
const DAY_MS = 86_400_000;

const emailOf = (name) => `${name.replace(/\W/g, '').toLowerCase()}@example.com`;

function blockStorage() {
  for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  }
}

/** Each test gets an empty server, at noon on its second day. An uncaught error or a policy violation fails it. */
export function usePaper(moreSettings = () => ({})) {
  const folder = mkdtempSync(join(tmpdir(), 'doku-daily-'));
  const pagesFolder = join(folder, 'pages');
  const errors = [];
  let browser, pages, aheadMs;

  const paper = {
    now: () => Date.now() + aheadMs,
    setTime: (time) => (aheadMs = time - Date.now()),
    wait: (ms) => (aheadMs += ms),

    async api(method, path, body, token) {
      const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
      const response = await fetch(`${paper.server.url}/${path}`, { method, headers, body: JSON.stringify(body) });
      assert.ok(response.ok, `${path}: ${response.status}`);
      return response.status === 204 ? undefined : response.json();
    },

    register: async (name) =>
      (await paper.api('POST', 'account', { name, email: emailOf(name), password: PASSWORD })).token,

    attempts: () => paper.server.site.db.selectFrom('attempts').selectAll().orderBy('started_at').execute(),

    vouch: (claims) => signToken({ jti: randomUUID(), exp: Math.floor(paper.now() / 1000) + 300, ...claims }),

    /** Puts a subscriber on today's easy board. */
    async addRival(name, elapsedMs) {
      const { token } = await paper.api('POST', 'sessions/publisher', { token: paper.vouch({ sub: name }) });
      await paper.api('PATCH', 'account', { name }, token);
      const { dailies } = await paper.api('GET', 'dailies');
      const { id, puzzle } = await paper.api('POST', 'attempts', { dailyId: dailies[0].id }, token);
      paper.wait(elapsedMs);
      await paper.api('POST', `attempts/${id}/finish`, { grid: solve(puzzle).solutions[0] }, token);
    },

    /** Opens the page on a device of its own. */
    async open({ attributes = '', server = paper.server.url, lang = 'en', noStorage, device } = {}) {
      const file = `${randomUUID()}.html`;
      const policy = `default-src 'self'; connect-src ${paper.server.url}; form-action 'none'; require-trusted-types-for 'script'`;
      writeFileSync(
        join(pagesFolder, file),
        `<!doctype html><html lang="${lang}"><meta http-equiv="Content-Security-Policy" content="${policy}">
        <meta name="viewport" content="width=device-width"><title>Puzzles</title><script src="/dist/doku-daily.min.js"></script>
        ${lang === 'en' ? '' : `<script src="/dist/locales/${lang}.min.js"></script>`}
        <main><h1>Puzzles</h1><doku-daily ${server ? `server="${server}"` : ''} ${attributes}>Today's puzzles</doku-daily></main>`,
      );
      const context = await browser.newContext({ viewport: { width: 360, height: 640 }, ...device });
      context.setDefaultTimeout(20_000);
      context.on('weberror', (event) => errors.push(event.error().message));
      await context.addInitScript(() => {
        window.heard = [];
        document.addEventListener('securitypolicyviolation', (event) => reportError(Error(event.violatedDirective)));
        for (const name of ['doku-assist', 'doku-error']) {
          document.addEventListener(name, ({ detail }) => window.heard.push(detail));
        }
      });
      if (noStorage) await context.addInitScript(blockStorage);
      const page = await context.newPage();
      await page.goto(`${paper.origin}/${file}`);
      return readerOf(page);
    },
  };

  before(async () => {
    mkdirSync(pagesFolder);
    const { args, ...options } = chromiumOptions();
    browser = await chromium.launch({ ...options, args: [...args, '--test-third-party-cookie-phaseout'] });
    pages = await serve(pagesFolder);
    paper.origin = `http://localhost:${new URL(pages.url).port}`;
  });
  beforeEach(async () => {
    paper.setTime(FIRST_DAY);
    const settings = {
      PORT: '0',
      DOKU_DIST: dist,
      DOKU_DATA: join(folder, randomUUID()),
      DOKU_ORIGINS: paper.origin,
      DOKU_TYPES: 'yaoku calcudoku numdoku',
      DOKU_PUBLISHER_SECRET: PUBLISHER_SECRET,
      DOKU_SIGN_IN_LIMIT: '1000',
    };
    paper.server = await startServer({ ...settings, ...moreSettings() }, { now: paper.now });
    paper.wait(DAY_MS);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await paper.server.close();
    assert.deepEqual(errors.splice(0), []);
  });
  after(async () => {
    await browser.close();
    pages.close();
    rmSync(folder, { recursive: true });
  });
  return paper;
}

/** The tag as its reader finds things on it. */
function readerOf(page) {
  const board = page.locator('doku-daily > [slot=board]');
  const reader = {
    page,
    board,
    part: (name) => page.locator(`[part~="${name}"]`),
    button: (name) => page.getByRole('button', { name, exact: true }),
    /** A form's button comes after the tab of the same name. */
    press: (name) => reader.button(name).last().click(),
    see: (words) => page.getByText(words).first().waitFor(),
    pick: (level) => reader.part('daily').nth(['easy', 'medium', 'hard'].indexOf(level)).click(),
    heard: () => page.evaluate(() => window.heard),

    async read(property) {
      await board.getByRole('grid').waitFor();
      return board.evaluate((element, name) => element[name], property);
    },

    async submit(fields) {
      for (const [label, value] of Object.entries(fields)) await page.getByLabel(label).fill(value);
      await page.keyboard.press('Enter');
    },

    async signUp(name) {
      await reader.press('Create account');
      await reader.submit({ 'Display name': name, Email: emailOf(name), Password: PASSWORD });
    },

    async signIn(name, password = PASSWORD) {
      await reader.button('Sign in').first().click();
      await reader.submit({ Email: emailOf(name), Password: password });
    },

    async start(level = 'easy') {
      await reader.pick(level);
      await reader.press('Start the clock');
      await board.getByRole('grid').waitFor();
    },

    /** Types the solution into the empty cells: all of them, or the first few. */
    async fill(count = Infinity) {
      const solution = solve(await reader.read('puzzle')).solutions[0].flat();
      const grid = (await reader.read('grid')).flat();
      for (const cell of [...grid.keys()].filter((each) => solution[each] && !grid[each]).slice(0, count)) {
        await board.locator('[role=gridcell]').nth(cell).click({ force: true });
        await page.keyboard.type(`${solution[cell]}`);
      }
    },

    async seconds() {
      const fields = (await reader.part('clock').textContent()).split(':');
      return fields.reduce((total, field) => total * 60 + +field, 0);
    },
  };
  return reader;
}

/** A reader who has an account and has signed in. */
export async function signedIn(paper, name, options) {
  await paper.register(name);
  const reader = await paper.open(options);
  await reader.signIn(name);
  await reader.part('dailies').waitFor();
  return reader;
}
