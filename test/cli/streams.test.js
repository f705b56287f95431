import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { calcudoku3 } from '../fixtures.js';
import { doku, linesOf, start, toLines } from './doku.js';

const three = toLines(calcudoku3.puzzle);

function folderFor(context) {
  const folder = mkdtempSync(join(tmpdir(), 'doku-'));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('a bad line is reported with its number, and the rest go on', () => {
  const { status, stdout, stderr } = doku(
    'check --json',
    toLines(three, three.slice(0, 50), '', three, 'oh dear', three),
  );
  const results = linesOf(stdout).map((line) => JSON.parse(line));
  assert.deepEqual(
    results.map((result) => `${result.line} ${result.status}`),
    ['1 unique', '2 error', '4 unique', '5 error', '6 unique'],
  );
  assert.equal(status, 1);
  assert.match(stderr, /^doku: stdin, line 2: .*\ndoku: stdin, line 5: .*\n$/);
});

test('lines keep their numbers when a chunk ends inside a CRLF', (context) => {
  const folder = folderFor(context);
  writeFileSync(join(folder, 'a.txt'), ` ${'\r\n'.repeat(100_000)}${three}`);
  assert.equal(JSON.parse(doku('check --json a.txt', '', folder).stdout).line, 100_001);
});

test('input that is empty, or not UTF-8, gets one message', () => {
  assert.match(doku('check', '').stderr, /no puzzle/);
  const { status, stderr } = doku('check', Buffer.from(`${three}\r\n${three}`, 'utf16le'));
  assert.equal(status, 1);
  assert.match(stderr, /^doku: .*Save the file as UTF-8\.\n$/);
});

test('UTF-16 with a byte-order mark is read, even if the mark comes in halves', async () => {
  const bytes = Buffer.from(`\ufeff# title: Zoë 🧩\r\n${three}`, 'utf16le');
  assert.equal(JSON.parse(doku('convert --to json', Buffer.from(bytes).swap16()).stdout).title, 'Zoë 🧩');
  const child = start('convert --to json');
  child.stdin.write(bytes.subarray(0, 1));
  await pause(500);
  child.stdin.end(bytes.subarray(1));
  assert.equal(JSON.parse(await text(child.stdout)).title, 'Zoë 🧩');
});

test('each answer comes before the next puzzle is sent', async () => {
  const child = start('solve --json');
  for (let round = 0; round < 3; round++) {
    child.stdin.write(`${three}\n`);
    assert.equal(JSON.parse(await once(child.stdout, 'data')).status, 'unique');
  }
  child.stdin.end();
  await once(child, 'close');
});

test('a closed pipe ends quietly', async () => {
  const child = start('generate --size 6 -n 1000000');
  const stderr = text(child.stderr);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  assert.deepEqual([...(await once(child, 'close')), await stderr], [0, null, '']);
});

test('a file is replaced only when asked, and only by a whole one', (context) => {
  const folder = folderFor(context);
  const file = join(folder, 'a.txt');
  const run = (args) => [doku(args, '', folder).status, readFileSync(file, 'utf8')];
  writeFileSync(file, `${three}\n{`);
  assert.deepEqual(run('generate -o a.txt'), [2, `${three}\n{`]);
  assert.deepEqual(run('convert a.txt -o a.txt --force'), [1, `${three}\n{`]);
  assert.deepEqual(run('generate --size 12 -o a.txt --force'), [2, `${three}\n{`]);
  writeFileSync(file, three);
  assert.deepEqual(run('convert a.txt --to keen -o a.txt --force'), [0, '3:_a_3a_aa,a3m6d3s1a3\n']);
  assert.match(doku('generate -o nowhere/b.txt', '', folder).stderr, /Cannot write nowhere.b.txt/);
  assert.deepEqual(readdirSync(folder), ['a.txt']);
});

test('an interrupted run leaves no file', { skip: process.platform === 'win32' }, async (context) => {
  const folder = folderFor(context);
  const child = start('generate --size 6 -n 1000000 -o many.jsonl', folder);
  while (!readdirSync(folder).length && child.exitCode === null) await pause(20);
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'close'), [null, 'SIGINT']);
  assert.deepEqual(readdirSync(folder), []);
});
