// Runs each fenced snippet of docs/server.md, with this run's addresses in place of the manual's.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import MarkdownIt from 'markdown-it';
import { launchChromium } from '../../tools/browser.mjs';
import { dist, root } from '../../tools/project.mjs';
import { serve as servePages } from '../../tools/serve.mjs';
import { clientOf, onEachDatabase, requireOfServer, scratchFolder } from './harness.js';
import { freePort } from './postgres.js';
import { PUBLISHER_SECRET } from './token.js';

const run = promisify(execFile);
const fences = new MarkdownIt()
  .parse(readFileSync(join(root, 'docs/server.md'), 'utf8'), {})
  .filter(({ type }) => type === 'fence');
const [start, embed, sign, proxy, restoreSqlite, restorePostgres] = fences.map(({ content }) => content);
const PATH = `${process.env.PATH}:/usr/sbin`;

test('every snippet is one that is run here', () =>
  assert.deepEqual(
    fences.map(({ info }) => info),
    ['sh', 'html', 'js', 'nginx', 'sh', 'sh'],
  ));

/** Starts a program that runs until the test ends, when it and its children are stopped. */
function keepRunning(t, command, given, env) {
  const options = { cwd: root, env: { PATH, ...env }, detached: true, stdio: ['ignore', 'pipe', 'inherit'] };
  const child = spawn(command, given, options);
  const ended = once(child, 'close');
  t.after(async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await ended;
  });
  return child;
}

/** Runs commands of which the last serves, and gives its address. */
async function served(t, commands, env) {
  const { stdout } = keepRunning(t, 'bash', ['-ec', commands], {
    PORT: '0',
    DOKU_DIST: dist,
    npm_config_update_notifier: 'false',
    ...env,
  });
  for await (const line of createInterface(stdout)) {
    const url = /^The Daily is at (\S+)\//.exec(line)?.[1];
    if (!url) continue;
    stdout.resume();
    return url;
  }
  assert.fail('It ended without serving.');
}

async function behindNginx(t, url) {
  const [folder, port] = [scratchFolder(t), await freePort()];
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const site = `server { listen 127.0.0.1:${port}; ${proxy.replace('http://127.0.0.1:8080', url)} }`;
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid pid; events {} http { access_log off; ${temporary.join('')} ${site} }`,
  );
  const nginx = keepRunning(t, 'nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log']);
  const front = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${front}/healthz`).catch(() => {}))) {
    assert.equal(nginx.exitCode, null, 'nginx did not start.');
    await sleep(50);
  }
  return front;
}

test('the first command serves a page, and the embed plays on another site through the nginx recipe', async (t) => {
  const folder = scratchFolder(t);
  const pages = await servePages(folder);
  t.after(pages.close);
  const url = await served(t, start, { DOKU_DATA: scratchFolder(t), DOKU_ORIGINS: pages.url });
  const front = await behindNginx(t, url);
  writeFileSync(join(folder, 'index.html'), embed.replaceAll('https://daily.example.com', front));
  const browser = await launchChromium();
  t.after(() => browser.close());
  for (const address of [url, pages.url]) {
    const page = await browser.newPage();
    await page.goto(address);
    await page.getByRole('button', { name: 'Easy' }).click();
    await page.getByRole('button', { name: 'Play unranked' }).click();
    await page.getByRole('grid').waitFor();
  }
});

onEachDatabase('The manual', (serve, { engine, emptyDatabase }) => {
  test('the nginx recipe passes on the host and each reader’s address', async (t) => {
    const { url } = await serve(t, { DOKU_TRUST_PROXY: '127.0.0.1', DOKU_RATE_LIMIT: '1' });
    const front = await behindNginx(t, url);
    const { Agent, request } = requireOfServer('undici');
    const statuses = [];
    for (const localAddress of ['127.0.0.2', '127.0.0.3', '127.0.0.2']) {
      const dispatcher = new Agent({ localAddress });
      statuses.push((await request(`${front}/healthz`, { dispatcher, headers: { origin: front } })).statusCode);
      await dispatcher.destroy();
    }
    assert.deepEqual(statuses, [200, 200, 429]);
  });

  test('the token signs a subscriber in', async (t) => {
    const { guest } = await serve(t, {}, Date.now());
    const program = `const reader = { id: '7' };\n${sign}\nprocess.stdout.write(token);`;
    const { stdout: token } = await run(process.execPath, ['--input-type=module', '-e', program], {
      cwd: join(root, 'packages/server'),
      env: { DOKU_PUBLISHER_SECRET: PUBLISHER_SECRET },
    });
    assert.deepEqual((await guest.ok('POST /sessions/publisher', { token })).player, { name: null, email: null });
  });

  test('the backup of a running server restores', async (t) => {
    const server = await serve(t, {}, Date.now());
    const ada = await server.subscriber('Ada');
    const [{ id: dailyId }] = (await ada.ok('GET /dailies')).dailies;
    const { id, result } = await server.play(ada, dailyId);
    const { puzzle } = await ada.ok(`GET /dailies/${dailyId}`);
    const HOME = scratchFolder(t);
    let url;
    if (engine === 'sqlite') url = await served(t, restoreSqlite, { ...server.environment, HOME });
    else {
      const restored = await emptyDatabase(t);
      const env = { ...server.environment, PATH, NEW_DATABASE_URL: restored.DATABASE_URL };
      await run('bash', ['-ec', restorePostgres], { cwd: HOME, env });
      ({ url } = await serve(t, restored, Date.now()));
    }
    const again = await clientOf(url, ada.token).ok(`GET /attempts/${id}`);
    assert.deepEqual([again.result, again.puzzle], [result, puzzle]);
  });
});
