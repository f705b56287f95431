import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import { type Catalogue, lookUp, type Messages, type Translate } from '../../core/src/messages.js';

const localesOf = (name: string): URL => new URL(`../../${name}/src/locales/`, import.meta.url);

/**
 * Speaks the language of a tag such as `es-MX`, or else English.
 * @param packages Those whose translations are needed, the most particular first.
 */
export async function translatorFor(packages: string[], english: Messages, tag = ''): Promise<Translate> {
  const [language] = tag.trim().toLowerCase().split(/[-_]/);
  const catalogues: Catalogue[] = [];
  for (const folder of packages.map(localesOf)) {
    const file = readdirSync(folder).find((each) => parse(each).name === language);
    if (file) catalogues.push([language, ((await import(folder + file)) as { default: Messages }).default]);
  }
  catalogues.push(['en', english]);
  return (key, details) => lookUp(catalogues, packages[0], key, details)?.[0] ?? key;
}
