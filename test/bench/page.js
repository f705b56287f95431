// A blank page on loopback with the built script, in a browser context of its own, so that nothing is warm.
import { launchChromium } from '../../tools/browser.mjs';
import { dist } from '../../tools/project.mjs';
import { serve } from '../../tools/serve.mjs';

export const TAGS = { calcudoku: 'calcudoku-grid', yaoku: 'yaoku-board', numdoku: 'numdoku-grid' };

const [browser, server] = await Promise.all([launchChromium(), serve(dist)]);

export async function openPage({ throttle = 1, path = '' } = {}) {
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  const body = '<!doctype html><script src="doku.min.js"></script>';
  await page.route(server.url, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(server.url + path);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: throttle });
  return { page, session };
}

/** Runs a function in a fresh page, and returns its result. */
export async function inFreshPage(run, argument, options) {
  const { page } = await openPage(options);
  const result = await page.evaluate(run, argument);
  await page.close();
  return result;
}

export async function closeBrowser() {
  await browser.close();
  server.close();
}
