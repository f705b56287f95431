import { LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { Difficulty } from '../../core/src/grade.js';
import type { Grid } from '../../core/src/grid.js';
import { Stopwatch } from './clock.js';
import { adoptStyles } from './sheets.js';
import type { Source } from './source.js';

/** Some frameworks write a false flag as the word. */
const flag = { converter: (value: string | null): boolean => value !== null && value !== 'false' };

const CAMEL_CASE_FLAGS = ['autoPlay', 'allowFullscreen', 'saveStates'];

/** Declares a puzzle's JSON keys as attributes and properties. */
export const keyProperties = (keys: readonly string[]): PropertyDeclarations =>
  Object.fromEntries(keys.map((key) => [key, {}]));

/**
 * The attributes that every board takes.
 *
 * @prop {boolean} solved - Whether the board is full, every rule holds, and the player has not given up.
 * @prop {number} assists - The Checks, Hints and Reveals used. The same again on an unchanged board is free.
 * @cssprop --doku-background - Paper.
 * @cssprop --doku-color - Ink.
 * @cssprop --doku-muted - Secondary text.
 * @cssprop --doku-accent - The player's digits and selection.
 * @cssprop --doku-error - A broken rule.
 * @cssprop --doku-satisfied - A rule that is met.
 * @cssprop --doku-hint - What a hint lights.
 * @cssprop --doku-line - Thin grid lines.
 * @cssprop --doku-outline - Cage and board outlines.
 * @cssprop --doku-shade - Keys.
 * @cssprop --doku-font - The typeface.
 * @cssprop --doku-radius - Corners.
 * @cssprop --doku-outline-width - The width of outlines.
 * @cssprop --doku-small-font - The typeface of clues and notes.
 * @cssprop --doku-digit-scale - The size of digits in cells.
 * @cssprop --doku-max-width - The greatest width.
 * @csspart board - The grid. State: `solved`.
 * @csspart cell - A square. States include `selected`, `fixed`, `error` and `valid`.
 * @csspart value - A cell's digit.
 * @csspart note - A pencil mark. State: `struck`, by a hint.
 * @csspart candidate - A value that a hint pencils in. State: `struck`.
 * @csspart keypad - The digit keys. State: `noting`.
 * @csspart key - One digit key. States: `used`, `card`.
 * @csspart toolbar - The row of controls.
 * @csspart button - A control.
 * @csspart icon - A control's picture.
 * @csspart menu - The list under More.
 * @csspart item - One of its entries.
 * @csspart status - The status line. State: `hinting`.
 * @csspart title - The puzzle's title.
 * @csspart author - The puzzle's author.
 * @csspart clock - The time.
 * @csspart picker - A choice of size or difficulty.
 * @csspart alert - A bad puzzle's message.
 */
export class BoardProperties<Puzzle> extends LitElement {
  static override properties: PropertyDeclarations = {
    puzzle: {},
    src: {},
    without: {},
    theme: {},
    size: {},
    difficulty: {},
    seed: {},
    operators: {},
    timezone: {},
    revealAfter: { attribute: 'reveal-after' },
    generate: flag,
    daily: flag,
    answer: flag,
    autoplay: flag,
    allowfullscreen: flag,
    savestates: flag,
    source: { attribute: false },
    // Declared so that Lit replays them when they were set before the tag was defined.
    ...Object.fromEntries([...CAMEL_CASE_FLAGS, 'state'].map((name) => [name, { attribute: false, noAccessor: true }])),
  };

  static {
    for (const name of CAMEL_CASE_FLAGS) {
      Object.defineProperty(this.prototype, name, {
        get(): boolean {
          return !!this[name.toLowerCase()];
        },
        set(value: boolean) {
          this[name.toLowerCase()] = value;
        },
      });
    }
  }

  /** The puzzle: JSON text, a code or an object. It outranks every other way to give one. @attr */
  declare puzzle?: Puzzle | string | object | null;
  /** A URL to load the puzzle from. @attr */
  declare src?: string | null;
  /** The digits that the puzzle starts with, as rows; 0 is empty. @attr */
  declare givens?: Grid | string | null;
  /** The side of the grid, in cells. @attr */
  declare size?: number | string | null;
  /** Make puzzles in the page. Pickers show for a size or difficulty that is not set. @attr */
  generate?: boolean = false;
  /** Like `generate`, seeded by today's date. @attr */
  daily?: boolean = false;
  /** The grade to generate. Only Calcudoku has `expert`. @attr */
  declare difficulty?: Difficulty | null;
  /** Any text. The same seed generates the same first puzzle, within one release. @attr */
  declare seed?: string | null;
  /** The operators that a generated Calcudoku may use, such as `+-`. @attr */
  declare operators?: string | null;
  /** Whose days `daily` and `reveal-after` go by; America/Chicago unless set. @attr */
  declare timezone?: string | null;
  /**
   * A date before which Reveal and Show solution are withheld.
   * @attr reveal-after
   */
  declare revealAfter?: string | null;
  /** Draw the solution, read-only. @attr */
  answer?: boolean = false;
  /** What the publisher withholds: words from `hint check reveal errors clock`. @attr */
  declare without?: string | null;
  /** `auto`, the default, follows the page's `color-scheme`. @attr */
  declare theme?: 'light' | 'dark' | 'auto' | null;
  /** Run the clock once the board is on screen, not from the first tap or key. @attr */
  autoplay?: boolean = false;
  /** Offer a full-screen button. @attr */
  allowfullscreen?: boolean = false;
  /** Keep progress in this browser. @attr */
  savestates?: boolean = false;
  /** Where the clock, Check and Hint come from. */
  source: Source = { clock: new Stopwatch() };
  /** The same as `autoplay`. */
  declare autoPlay: boolean;
  /** The same as `allowfullscreen`. */
  declare allowFullscreen: boolean;
  /** The same as `savestates`. */
  declare saveStates: boolean;

  adoptedCallback(): void {
    adoptStyles(this);
  }

  /** If a redraw takes away the control that had the focus, the frame gets it, so that keys still arrive. */
  protected override update(changed: PropertyValues): void {
    const root = this.shadowRoot!;
    const hadFocus = root.activeElement;
    super.update(changed);
    if (hadFocus && !root.activeElement)
      root.querySelector<HTMLElement>('[part=frame]')!.focus({ preventScroll: true });
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    this.adoptedCallback();
    return root;
  }
}
