// Each snippet of the manual's page takes the place of a file in a copy of its app.
import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { snippets, snippetWith } from '../docs/snippets.js';
import { useSite } from '../pages/site.js';
import { appIn, apps, FRAMEWORKS, solveOn } from './apps.js';

const PAGE = 'docs/frameworks.md';
const site = useSite();
const snippet = (words) => snippetWith(PAGE, words);

const [react, vue, svelte] = FRAMEWORKS;
const forReact = { 'App.tsx': snippet('puzzle={puzzle} savestates ondoku-solved'), 'Rendered.tsx': snippet('useRef') };
const oneTag = Object.entries(forReact).map(([file, code]) => [
  file,
  code.replace("import 'doku-elements/react';\n", snippet('import type {}')),
]);

const EXAMPLES = {
  react: [react, forReact],
  'react-one-tag': [react, Object.fromEntries(oneTag)],
  vue: [vue, { 'App.vue': snippet('<template>'), 'vite.config.mjs': snippet('isCustomElement') }],
  svelte: [svelte, { 'App.svelte': snippet('$props') }],
};

test('no snippet is left out', () => {
  const built = Object.values(EXAMPLES).flatMap(([, files]) => Object.values(files));
  for (const { doc, line, code } of snippets) {
    if (doc === PAGE)
      assert.ok(
        built.some((file) => file.includes(code)),
        `${doc}:${line}`,
      );
  }
});

for (const [example, [{ name, server, checker }, files]] of Object.entries(EXAMPLES)) {
  test(`${example}: the manual’s example passes its type check and plays, hydrated too`, async (t) => {
    const { cwd, succeed, renderOnServer, open } = appIn(`manual-${example}`);
    cpSync(join(apps, name), cwd, { recursive: true, filter: (path) => !/\/(dist|rendered)$/.test(path) });
    for (const [file, code] of Object.entries(files)) writeFileSync(join(cwd, file), code);
    succeed(...checker);
    succeed('vite', 'build');
    await renderOnServer(server);
    const url = await open(t);
    for (const path of ['', 'rendered.html']) {
      const page = await site.visit(url + path);
      await Promise.all([page.waitForEvent('console', (message) => /^[\d.]+$/.test(message.text())), solveOn(page)]);
    }
  });
}
