// Builds and plays the apps that .ci/suites/frameworks.sh has copied to DOKU_APPS, with the package installed there.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '../../tools/serve.mjs';
import { boardOf } from '../pages/site.js';

export const FRAMEWORKS = [
  { name: 'react', app: 'App.tsx', server: 'server.tsx', checker: ['tsc'] },
  { name: 'vue', app: 'App.vue', server: 'server.ts', checker: ['vue-tsc'] },
  { name: 'svelte', app: 'App.svelte', server: 'server.ts', checker: ['svelte-check', '--tsconfig', 'tsconfig.json'] },
];

export const apps = process.env.DOKU_APPS;

/** The app in a folder, as its developer runs it. */
export function appIn(folder) {
  const cwd = join(apps, folder);
  function run(command, ...args) {
    const { status, stdout, stderr } = spawnSync(join(apps, 'node_modules/.bin', command), args, { cwd });
    return { status, output: `${stdout}${stderr}` };
  }
  function succeed(...command) {
    const { status, output } = run(...command);
    assert.equal(status, 0, output);
  }
  /** Writes rendered.html beside the built page. */
  async function renderOnServer(server) {
    succeed('vite', 'build', '--ssr', server, '--outDir', 'rendered');
    const { html } = await import(pathToFileURL(join(cwd, 'rendered/server.js')));
    assert.match(html, /<numdoku-grid[^>]* puzzle="\{&quot;size/);
    const page = readFileSync(join(cwd, 'dist/index.html'), 'utf8');
    writeFileSync(
      join(cwd, 'dist/rendered.html'),
      page.replace('<div id="app">', (start) => start + html),
    );
  }
  async function open(t) {
    const { url, close } = await serve(join(cwd, 'dist'));
    t.after(close);
    return url;
  }
  return { cwd, run, succeed, renderOnServer, open };
}

/** Solves the puzzle of puzzle.ts. */
export async function solveOn(page) {
  const board = boardOf(page, {
    tag: 'numdoku-grid',
    solution: [
      [1, 2],
      [3, 4],
    ],
  });
  await board.enter([
    [1, 0, 3],
    [1, 1, 4],
  ]);
  await page.waitForFunction(() => localStorage.length > 0);
  return board;
}
