// Readers' browsers hold what is in version-1/daily.json, so it must never be edited to suit a change.
// Its sessions and its attempt are those of the pinned database.
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { requireOfServer } from '../server/harness.js';
import { usePaper } from './paper.js';

const pinned = (name) => new URL(`../formats/${name}`, import.meta.url);
const readPinned = (name) => JSON.parse(readFileSync(pinned(name), 'utf8'));
const stored = readPinned('version-1/daily.json');
const { madeAt } = readPinned('server-1.json');

const folder = mkdtempSync(join(tmpdir(), 'doku-stored-'));
after(() => rmSync(folder, { recursive: true }));
const paper = usePaper(() => {
  const DOKU_DATA = mkdtempSync(join(folder, 'data-'));
  copyFileSync(pinned('server-1.sqlite'), join(DOKU_DATA, 'doku.sqlite'));
  // Sessions go by the system's clock, which will one day pass their end.
  const db = new (requireOfServer('better-sqlite3'))(join(DOKU_DATA, 'doku.sqlite'));
  db.exec("update session set expiresAt = '2999-01-01T00:00:00.000Z'").close();
  return { DOKU_DATA };
});

function openWith(kept, attributes) {
  paper.setTime(madeAt + 3_600_000);
  const localStorage = [{ name: `doku-daily:${paper.server.url}/`, value: kept }];
  return paper.open({ attributes, device: { storageState: { origins: [{ origin: paper.origin, localStorage }] } } });
}

test('version 1 of what the tag keeps opens whole', async () => {
  const reader = await openWith(stored.player);
  // The session holds, the open game comes back, and its unsent grid is delivered.
  await reader.see('You rank 3 of 3.');
  assert.match(await reader.part('score').textContent(), /1 assist$/);
  await reader.press('Puzzles');
  await reader.pick('hard');
  await reader.see('This browser has already shown this puzzle');
  await reader.press('Account');
  await reader.see('Signed in as player2@example.com.');
  await reader.press('Sign out');
  await reader.see('✓ 0:02 · 0 assists');
  assert.deepEqual(await reader.part('daily').locator('.action').allTextContents(), ['Play', 'Result', 'Resume']);
});

test('a version 1 session from a publisher’s token outlasts that token', async () => {
  const reader = await openWith(stored.subscriber, `token="${JSON.parse(stored.subscriber).session.via}"`);
  await reader.press('Account');
  assert.equal(await reader.page.getByLabel('Display name').inputValue(), 'Subscriber');
});
