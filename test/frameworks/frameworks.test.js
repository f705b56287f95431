import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { useSite } from '../pages/site.js';
import { appIn, FRAMEWORKS, solveOn } from './apps.js';

const site = useSite();

async function play(url) {
  const page = await site.visit(url);
  const board = await solveOn(page);
  await page.getByText('2 moves: 1,2 3,4').waitFor();
  return board;
}

for (const { name, app, server, checker } of FRAMEWORKS) {
  const { cwd, run, succeed, renderOnServer, open } = appIn(name);

  test(`${name}: an object goes in, and events come out`, async (t) => {
    succeed('vite', 'build');
    const board = await play(await open(t));
    assert.equal((await board.read('puzzle')).size, 2);
  });

  test(`${name}: a page renders on the server, and plays once hydrated`, async (t) => {
    await renderOnServer(server);
    await play(`${await open(t)}rendered.html`);
  });

  test(`${name}: the app passes its type check`, () => succeed(...checker));

  test(`${name}: a wrong prop and a wrong event type fail it`, (t) => {
    const wrong = join(cwd, `Wrong${app}`);
    const source = readFileSync(join(cwd, app), 'utf8');
    writeFileSync(wrong, source.replace('"light"', '"purple"').replace('detail.grid', 'detail.message'));
    t.after(() => rmSync(wrong));
    const { status, output } = run(...checker);
    assert.notEqual(status, 0);
    assert.match(output, /Type '"purple"' is not assignable/);
    assert.match(output, /Property 'message' does not exist/);
  });
}
