/* global CSSStyleSheet, customElements, document */
// Runs the fenced snippets of the README and the manual, each as its reader would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { importPuzzles, toCode } from 'doku-elements/engine';
import doku from 'doku-elements/markdown-it';
import MarkdownIt from 'markdown-it';
import { launchChromium } from '../../tools/browser.mjs';
import { dist, manifest, puzzles, root } from '../../tools/project.mjs';
import { calcudoku3, numdoku3 } from '../fixtures.js';
import { docs, snippets } from './snippets.js';

const markdown = new MarkdownIt().use(doku);

/** What this test cannot run: fragments of an app or of a deployment, which their own suites build whole. */
const ELSEWHERE = { 'docs/frameworks.md': 'frameworks', 'docs/server.md': 'server' };

// A project that has installed the package and the Markdown tools.
const project = mkdtempSync(join(tmpdir(), 'doku-docs-'));
mkdirSync(join(project, 'node_modules/.bin'), { recursive: true });
symlinkSync(root, join(project, 'node_modules', manifest.name));
symlinkSync(join(root, manifest.bin.doku), join(project, 'node_modules/.bin/doku'));
for (const name of ['markdown-it', 'unified', 'remark-parse', 'remark-rehype', 'rehype-stringify']) {
  symlinkSync(join(root, 'node_modules', name), join(project, 'node_modules', name));
}
const env = { ...process.env, PATH: `${join(project, 'node_modules/.bin')}:${process.env.PATH}` };
const run = (command, ...args) => execFileSync(command, args, { cwd: project, env, stdio: 'pipe' });

const browser = await launchChromium();
after(() => (rmSync(project, { recursive: true }), browser.close()));

/** Opens a page whose every request, whatever its address, is answered from the build. */
async function inPage(body, use) {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    const path = join(dist, pathname.replace(/^\/(doku|dist)\//, ''));
    if (pathname === '/')
      return route.fulfill({ contentType: 'text/html; charset=utf-8', body: `<!doctype html>${body}` });
    if (pathname === '/saturday.json') return route.fulfill({ json: numdoku3.puzzle });
    return route.fulfill(existsSync(path) ? { path } : { status: 404 });
  });
  await page.goto('http://127.0.0.1/');
  await use(page);
  await page.close();
  assert.deepEqual(errors, []);
}

const RUNNERS = {
  json: (code) => assert.equal(importPuzzles(code).length, 1),
  md: (code) => assert.match(markdown.render(code), /<numdoku-grid .*savestates/),
  http: (code) => assert.match(code, /^Content-Security-Policy: default-src 'self'/),
  css: (code) =>
    inPage('', async (page) => {
      const kept = await page.evaluate(
        async (text) => [...(await new CSSStyleSheet().replace(text)).cssRules].map((rule) => rule.style.length),
        code,
      );
      assert.equal(kept.filter(Boolean).length, code.split('{').length - 1);
    }),
  html(code) {
    const script = code.includes('.min.js') ? '' : '<script src="doku.min.js"></script>';
    return inPage(script + code.replaceAll('CODE', toCode(calcudoku3.puzzle)), async (page) => {
      for (const board of await page.locator(puzzles.map(({ tag }) => tag).join()).all())
        await board.getByRole('grid').waitFor();
      if (code.includes('<iframe')) await page.frameLocator('iframe').getByRole('grid').waitFor();
      if (code.includes('<doku-daily')) assert.ok(await page.evaluate(() => !!customElements.get('doku-daily')));
    });
  },
  js(code) {
    if (/\bdocument\./.test(code)) {
      return inPage('<iframe></iframe>', async (page) => {
        await page.addScriptTag({ content: code });
        await page.evaluate(() => document.dispatchEvent(new CustomEvent('doku-solved', { detail: {} })));
      });
    }
    const context = [
      /\barticle\b/.test(code) &&
        `const article = ${JSON.stringify(snippets.find(({ language }) => language === 'md').code)};`,
      !code.includes('import') && "import { registerMessages } from 'doku-elements/locales';",
    ];
    run('node', '--input-type=module', '-e', [...context.filter(Boolean), code].join('\n'));
  },
  sh(code) {
    for (const line of code.trim().split('\n')) {
      const script = /^npm (?:run )?([\w:]+)/.exec(line)?.[1];
      if (script) assert.ok(manifest.scripts[script], line);
      else run('bash', '-o', 'pipefail', '-c', line);
    }
  },
};

/** Plain text is a puzzle in some format, unless it is a diagram or a message. */
const isPuzzle = ({ doc, code }) => doc === 'docs/formats.md' || /^(\[doku puzzle|1[a-z]+\d)/.test(code);

for (const snippet of snippets.filter(({ doc }) => !ELSEWHERE[doc])) {
  const { doc, line, language, code } = snippet;
  if (!['', 'text'].includes(language)) test(`${doc}:${line} runs as ${language}`, () => RUNNERS[language](code));
  else if (isPuzzle(snippet)) test(`${doc}:${line} is a puzzle`, () => RUNNERS.json(code.replace(/(?<=])\n[^]*/, '')));
}

test('every link between the docs leads to a file and a heading that exist', () => {
  const slugsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  for (const doc of docs) {
    for (const [link, path, heading] of readFileSync(join(root, doc), 'utf8').matchAll(
      /\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g,
    )) {
      const file = path ? join(root, dirname(doc), path) : join(root, doc);
      assert.ok(existsSync(file) && (!heading || slugsOf(file).includes(heading)), `${doc}: ${link}`);
    }
  }
});
