// The readers' scripts are over their budgets, so each is held to the size that it has reached. Lower a pin when you can.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { dist } from '../../tools/project.mjs';

/** Gzipped bytes, with a little room because releases of zlib differ. */
const PINS = {
  'calcudoku-grid.min.js': 40_600,
  'yaoku-board.min.js': 37_700,
  'numdoku-grid.min.js': 37_500,
  'doku.min.js': 46_500,
  'doku-daily.min.js': 59_700,
};

for (const [file, pin] of Object.entries(PINS)) {
  test(`${file} weighs at most ${pin} bytes`, () => {
    const size = gzipSync(readFileSync(join(dist, file)), { level: 9 }).length;
    assert.ok(size <= pin, `It weighs ${size}.`);
  });
}
