// What the build tells editors and frameworks about the tag.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { DokuDaily } from '../../packages/daily/src/element.js';
import { dist, root } from '../../tools/project.mjs';
import { scratchFolder } from '../server/harness.js';

test('custom-elements.json has its attributes, and only parts that the manual lists', () => {
  const { modules } = JSON.parse(readFileSync(join(dist, 'custom-elements.json'), 'utf8'));
  const [{ tagName, attributes, cssParts }] = modules.find(
    ({ path }) => path === 'dist/daily/src/define.js',
  ).declarations;
  assert.equal(tagName, 'doku-daily');
  assert.deepEqual(attributes.map(({ name }) => name).sort(), DokuDaily.observedAttributes.toSorted());
  const manual = readFileSync(join(root, 'docs/daily.md'), 'utf8');
  assert.ok(cssParts.length);
  for (const { name } of cssParts) assert.ok(manual.includes(`\`${name}\``), name);
});

test('the frameworks’ types know its props, and bring in nothing of the server', (t) => {
  const file = join(scratchFolder(t), 'app.mts');
  writeFileSync(
    file,
    `import type { Props } from ${JSON.stringify(join(dist, 'elements/types/props.js'))};
    export const right: Props<'doku-daily'> = { server: '/', type: 'yaoku', token: null, theme: 'dark', 'sign-in-url': '/in' };
    // @ts-expect-error
    export const badTheme: Props<'doku-daily'> = { theme: 'purple' };
    // @ts-expect-error
    export const boardsOwn: Props<'doku-daily'> = { 'reveal-after': '2027-03-14' };
    // @ts-expect-error
    export const dailysOwn: Props<'yaoku-board'> = { 'sign-in-url': '/in' };`,
  );
  const program = ts.createProgram([file], { strict: true, module: ts.ModuleKind.NodeNext, types: [] });
  const faults = ts.getPreEmitDiagnostics(program, program.getSourceFile(file));
  assert.deepEqual(
    faults.map(({ messageText }) => messageText),
    [],
  );
  const reached = program.getSourceFiles().map(({ fileName }) => fileName);
  assert.deepEqual(
    reached.filter((name) => name.includes('/server/')),
    [],
  );
});
