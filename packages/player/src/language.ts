import { catalogues } from '../../board/src/catalogues.js';
import type { PuzzleError } from '../../core/src/error.js';
import { type Details, lookUp } from '../../core/src/messages.js';
import { MESSAGES } from './messages.js';

const scripts = [...document.querySelector('template')!.content.querySelectorAll('script')];
const page = document.documentElement;

/** Sets the page's language, if it has that one, and loads its script once. */
export function speak(tag = ''): void {
  const script = scripts.find(({ lang }) => lang === tag.trim().toLowerCase().split(/[-_]/)[0]);
  page.lang = script?.lang ?? 'en';
  // It is copied from the page's template, because Trusted Types forbid setting a `src`.
  if (script && !document.querySelector(`script[lang=${script.lang}]`))
    document.head.append(document.importNode(script));
}

function find(key: string, details?: Details): [text: string, language: string] | undefined {
  const loaded = catalogues().filter(([language]) => language === page.lang);
  return lookUp([[page.lang, MESSAGES[page.lang] ?? {}], ...loaded, ['en', MESSAGES.en]], '', key, details);
}

export const untitled = (): string => find('player.title')![0];

/** Words a fault in the page's language, or in English until that has loaded. */
export function wordAlert(alert: HTMLElement, { key, details, path, message }: PuzzleError): void {
  const [text, lang] = find(key, details) ?? [];
  // The page's own messages are about the whole address.
  const place = path && !(key in MESSAGES.en) ? `${path}: ` : '';
  Object.assign(alert, text ? { textContent: place + text, lang } : { textContent: message, lang: 'en' });
}
