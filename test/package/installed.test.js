// Run by .ci/suites/package.sh, on an empty project at DOKU_PROJECT that has installed the package.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { root } from '../../tools/project.mjs';
import { calcudoku3, games, movesOf } from '../fixtures.js';
import { boardOf, tagFor, useSite } from '../pages/site.js';

const project = process.env.DOKU_PROJECT;
const installed = join(project, 'node_modules/doku-elements');
const readJson = (path) => JSON.parse(readFileSync(join(installed, path), 'utf8'));
const site = useSite();

const LOCALES = ['es', 'de', 'fr'].map((lang) => `/locales/${lang}`);
const CODE = ['', '/calcudoku', '/yaoku', '/numdoku', '/engine', '/locales'];
const STANDALONE = [...CODE, ...LOCALES];
const PLUG_INS = ['/markdown-it', '/remark'];

function write(name, text) {
  writeFileSync(join(project, name), text);
  return join(project, name);
}

/** Runs a module in the project, and gives what it prints as JSON. */
const evaluate = (source) => JSON.parse(execFileSync(process.execPath, [write('run.js', source)]));

async function bundle(source) {
  const build = await rollup({ input: write('entry.js', source), plugins: [nodeResolve({ browser: true })] });
  return (await build.generate({ format: 'iife' })).output[0].code;
}

const openWith = (script, body) =>
  site.visit(pathToFileURL(write('index.html', `<meta charset="utf-8"><script src="${script}"></script>${body}`)).href);

async function assertPlays(script, game) {
  const board = boardOf(await openWith(script, tagFor(game)), game);
  await board.enter(movesOf(game));
  assert.equal(await board.read('solved'), true);
}

test('the script plays', () => assertPlays('node_modules/doku-elements/dist/doku.min.js', calcudoku3));

test('it holds no tests, archives or modules that only a bundle is made from', () => {
  const files = readdirSync(installed, { recursive: true });
  assert.deepEqual(
    files.filter((path) => /^test\b|\.zip$|^dist\/(wordpress|(cli|player|studio)\/src)\b/.test(path)),
    [],
  );
});

test('a bundler keeps the tags of a bare import', async () => {
  write('bundle.js', await bundle(`import 'doku-elements';`));
  await assertPlays('bundle.js', calcudoku3);
  const page = await openWith('bundle.js', '');
  for (const { tag } of games)
    assert.ok(await page.evaluate((name) => !!globalThis.customElements.get(name), tag), tag);
});

test('a bundler keeps the language of a bare import', async () => {
  write('bundle.js', await bundle(`import 'doku-elements/calcudoku'; import 'doku-elements/locales/es';`));
  const page = await openWith('bundle.js', tagFor(calcudoku3, 'lang="es"'));
  await page.getByRole('button', { name: /^Deshacer/ }).waitFor();
});

test('a bundler drops what is not used', async () => {
  assert.doesNotMatch(await bundle(`import 'doku-elements/engine';`), /calcudoku/i);
  assert.doesNotMatch(await bundle(`import 'doku-elements/numdoku';`), /yaoku-board|calcudoku-grid/);
});

test('every import loads in Node, and the engine solves', () => {
  const result = evaluate(`
    ${STANDALONE.map((path) => `import 'doku-elements${path}';`).join('')}
    import { solve } from 'doku-elements/engine';
    const plugIns = await Promise.all(${JSON.stringify(PLUG_INS)}.map((path) => import('doku-elements' + path)));
    const { solutions } = solve(${JSON.stringify(calcudoku3.puzzle)});
    console.log(JSON.stringify({ solutions, plugIns: plugIns.map((module) => typeof module.default) }));`);
  assert.deepEqual(result, { solutions: [calcudoku3.solution], plugIns: ['function', 'function'] });
});

test('the types resolve, with the declarations checked too', () => {
  const file = write(
    'types.ts',
    `${STANDALONE.map((path) => `import 'doku-elements${path}';`).join('')}
    import { generate } from 'doku-elements/engine';
    const board = document.createElement('yaoku-board');
    board.puzzle = generate({ type: 'yaoku' });
    board.addEventListener('doku-solved', ({ detail }) => detail.elapsedMs.toFixed());
    // @ts-expect-error
    board.theme = 'purple';`,
  );
  const args = [join(root, 'node_modules/typescript/bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', file];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: project });
  assert.equal(status, 0, `${stdout}`);
});

test('each script and import has a source map, which holds its sources and names no machine', () => {
  const { exports } = readJson('package.json');
  const modules = [...CODE, ...PLUG_INS].map((path) => exports[`.${path}`].default);
  const files = readdirSync(join(installed, 'dist'), { recursive: true }).map((path) => `./dist/${path}`);
  const scripts = ['doku', ...games.map(({ tag }) => tag)].map((name) => `./dist/${name}.min.js`);
  for (const file of [...modules, ...scripts]) assert.ok(files.includes(`${file}.map`), file);
  for (const map of files.filter((file) => file.endsWith('.map'))) {
    const { sources, sourcesContent } = readJson(map);
    sources.forEach((source, index) => {
      assert.match(join(dirname(map), source), /^(packages|dist|node_modules)\//, map);
      assert.ok(!source.includes(root) && !source.startsWith('/'), `${map}: ${source}`);
      assert.ok(sourcesContent[index], `${map}: ${source}`);
    });
  }
});

test('custom-elements.json lists the attributes that each tag observes', () => {
  const { modules } = readJson(readJson('package.json').customElements);
  assert.deepEqual(
    modules.map(({ declarations }) => declarations[0].tagName).sort(),
    [...games.map(({ tag }) => tag), 'doku-daily'].sort(),
  );
  for (const { path, declarations } of modules) {
    const [{ tagName, attributes }] = declarations;
    const observed = evaluate(`
      import './node_modules/doku-elements/${path}';
      console.log(JSON.stringify(customElements.get('${tagName}').observedAttributes));`);
    // Every element has `lang`.
    const own = observed.filter((name) => name !== 'lang');
    assert.deepEqual(attributes.map(({ name }) => name).sort(), own.sort());
  }
});

test('custom-elements.json lists the CSS properties that the boards read', () => {
  const declarations = readJson('dist/custom-elements.json').modules.flatMap((module) => module.declarations);
  const listed = declarations.flatMap(({ cssProperties }) => cssProperties.map(({ name }) => name));
  const used = readFileSync(join(installed, 'dist/doku.min.js'), 'utf8').match(/--doku-[a-z-]+/g);
  assert.deepEqual(new Set(listed), new Set(used));
});
