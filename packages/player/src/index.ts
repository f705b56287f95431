// The player page: one board, chosen by the URL's fragment, that reports to the page around its frame.
import { CATALOGUES } from '../../board/src/catalogues.js';
import type { DokuEvents } from '../../board/src/events.js';
import type { PuzzleError } from '../../core/src/error.js';
import '../../elements/src/index.js';
import { createBoard, readFragment } from './board.js';
import { fit, wantedHeight } from './fit.js';
import { speak, untitled, wordAlert } from './language.js';

const EVENTS: (keyof DokuEvents)[] = [
  'doku-ready',
  'doku-start',
  'doku-change',
  'doku-assist',
  'doku-solved',
  'doku-error',
];

const main = document.querySelector('main')!;
let shown: HTMLElement;
/** Why there is no board. */
let fault: PuzzleError | undefined;
let reported = 0;

/** Any page may frame the player, and a sandbox hides which does. It hears only of the game that it shows. */
function tell(type: string, detail: object): void {
  if (parent !== window) parent.postMessage({ type, detail }, '*');
}

function reportHeight(): void {
  const height = wantedHeight(shown);
  if (height && height !== reported) tell('doku-height', { height: (reported = height) });
}

function refit(): void {
  fit(shown);
  reportHeight();
}

function createAlert({ message, path }: PuzzleError): HTMLElement {
  tell('doku-error', { message, path });
  const alert = document.createElement('p');
  alert.setAttribute('role', 'alert');
  return alert;
}

function wordFault(): void {
  if (fault) wordAlert(shown, fault);
}

function show(): void {
  const options = readFragment(location.hash);
  speak(options.get('lang'));
  document.title = untitled();
  fault = undefined;
  try {
    shown = createBoard(options);
  } catch (error) {
    fault = error as PuzzleError;
    shown = createAlert(fault);
  }
  wordFault();
  document.documentElement.dataset.theme = options.get('theme')?.toLowerCase() ?? '';
  main.replaceChildren(shown);
  refit();
}

for (const type of EVENTS) main.addEventListener(type, ({ detail }) => tell(type, detail));
main.addEventListener('doku-ready', ({ detail }) => {
  document.title = detail.title ?? untitled();
  refit();
});
main.addEventListener('doku-error', refit);
// A long hint makes the page taller but never the grid smaller: it must not move under a finger.
new ResizeObserver(reportHeight).observe(main);
addEventListener(CATALOGUES, wordFault);
addEventListener('resize', refit);
addEventListener('hashchange', show);
show();
