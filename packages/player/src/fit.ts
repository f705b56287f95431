/** A frame has its new width before `resize` says so, and the board must not overflow it meanwhile. */
const withinFrame = (pixels: number): string => `min(100vw, ${pixels}px)`;

const FULL_WIDTH = withinFrame(480);
const MIN_WIDTH = 280;

/** Where a board puts its controls beside the grid, and sizes itself by the frame's height. */
const SIDEWAYS = '(orientation: landscape) and (max-height: 500px) and (min-width: 500px)';

const heightOf = (board: HTMLElement): number => Math.ceil(board.getBoundingClientRect().height);

/**
 * The height at which the board fills the frame's width. It does not depend on the frame's height, so a parent that
 * applies it starts no loop.
 */
export function wantedHeight(board: HTMLElement): number {
  const { width } = board.style;
  board.style.width = FULL_WIDTH;
  const height = heightOf(board);
  board.style.width = width;
  return height;
}

/** Narrows the board until it fits the frame's height. Below the narrowest board, the frame scrolls. */
export function fit(board: HTMLElement): void {
  board.style.width = FULL_WIDTH;
  if (heightOf(board) <= innerHeight) return;
  if (matchMedia(SIDEWAYS).matches) {
    board.style.width = '100vw';
    return;
  }
  // The grid is square, so height falls with width. Controls may wrap on the way, which takes another round.
  for (let width = board.offsetWidth; width > MIN_WIDTH && heightOf(board) > innerHeight;) {
    width = Math.max(MIN_WIDTH, width - (heightOf(board) - innerHeight));
    board.style.width = withinFrame(width);
  }
}
