import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { root } from '../../../tools/project.mjs';
import { serve } from '../../../tools/serve.mjs';
import { numdoku3 } from '../../fixtures.js';
import { useSite } from '../site.js';
import { studioOn } from '../studio.js';

const site = useSite();
const demo = await serve(join(root, 'demo'));
after(demo.close);

/** The studio, with the Numdoku opened from a UTF-16 file, and a tool in hand. */
async function openWith(tool) {
  const page = await site.visit(`${demo.url}studio.html`);
  const studio = studioOn(page);
  await studio.press('Import');
  const buffer = Buffer.from(`\ufeff${JSON.stringify(numdoku3.puzzle)}`, 'utf16le');
  await page.getByLabel('Or a file').setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await studio.verdict('6 solutions');
  await studio.pick(tool);
  return page;
}

test('a solution is typed with Enter between its numbers', async () => {
  const page = await openWith('Solution');
  await page.locator('.spot').first().click();
  await page.keyboard.type('2\n3\n4\n');
  const names = await page.locator('.spot').evaluateAll((spots) => spots.slice(0, 4).map((spot) => spot.ariaLabel));
  assert.deepEqual(names, ['row 1 column 1, 2', 'row 1 column 2, 3', 'row 1 column 3, 4', 'row 2 column 1, empty']);
});

test('the selected cell’s outline leaves a circle’s number alone', async () => {
  const page = await openWith('Givens');
  const pictureWith = async (index) => {
    await page.locator('.spot').nth(index).click();
    const { x, y, width } = await page.locator('.circle circle').first().boundingBox();
    return page.screenshot({
      clip: { x: x + width * 0.2, y: y + width * 0.2, width: width * 0.6, height: width * 0.6 },
    });
  };
  assert.ok((await pictureWith(4)).equals(await pictureWith(8)));
});
