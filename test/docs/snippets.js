// The fenced snippets of the README and the manual.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { root } from '../../tools/project.mjs';

export const docs = [
  'README.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
export const snippets = docs.flatMap((doc) =>
  new MarkdownIt()
    .parse(readFileSync(join(root, doc), 'utf8'), {})
    .filter(({ type }) => type === 'fence')
    .map(({ info, content, map }) => ({ doc, language: info, code: content, line: map[0] + 1 })),
);

/** The one snippet of a page that holds these words. */
export function snippetWith(page, words) {
  const found = snippets.filter(({ doc, code }) => doc === page && code.includes(words));
  assert.equal(found.length, 1, `${page}: ${words}`);
  return found[0].code;
}
