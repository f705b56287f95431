import { fillNotes, newGame, redo, reset, undo, type Assist, type Game } from '../../core/src/game.js';
import { toGrid, type Grid } from '../../core/src/grid.js';
import type { Kind } from '../../core/src/kind.js';
import type { Translate } from '../../core/src/messages.js';
import { indexClues, type Model } from '../../core/src/model.js';
import type { Pencilled } from '../../core/src/pencil.js';
import type { Progress } from '../../core/src/save.js';
import { typeDigit, type Prefix } from '../../core/src/typing.js';
import { rehearseHint, type HintResult } from './assists.js';
import type { Emit } from './events.js';
import type { Face } from './face.js';
import type { Lesson, LessonStep } from './lesson.js';
import { markBoard, type Marks } from './marks.js';
import type { Source } from './source.js';
import { explainEntry } from './words.js';

/** What a play needs from its element. */
export interface Stage {
  source(): Source;
  readonly text: Translate;
  readonly emit: Emit;
  readonly kind: Kind;
  offers(feature: 'hint' | 'check' | 'reveal' | 'errors' | 'clock'): boolean;
  isShowing(play: Play): boolean;
  /** Whether the next puzzle is being made. */
  isBusy(): boolean;
  /** Saves and redraws after a change that came later than its input. */
  changed(): void;
  requestUpdate(): void;
}

/** One puzzle being played: the game, and what goes with it on screen, such as the selection and the status line. */
export class Play {
  /** For each cell, the indexes of its clues. */
  readonly cluesAt: number[][];
  game!: Game;
  marks!: Marks;
  selected?: number;
  noting = false;
  started = false;
  paused = false;
  showClock = true;
  showErrors: boolean;
  /** What the status line says until the next input. */
  notice = '';
  /** Goes before the status line, until the next input. */
  warning = '';
  /** The cells that Check marked, each until it changes or is put right. */
  checked: number[] = [];
  /** The hint on show, until a value changes or the player looks elsewhere. */
  lesson?: Lesson;
  lastHint?: HintResult;
  /** A value half typed. Any other input drops it. */
  prefix?: Prefix;
  /** The finished game that Reset put away, so that Undo can bring it back with its own time and assists. */
  #finished?: Progress;

  constructor(
    readonly stage: Stage,
    readonly model: Model,
    readonly face: Face,
    readonly fingerprint: string,
    readonly isAnswer: boolean,
  ) {
    this.cluesAt = indexClues(model.clues, model.layout);
    this.showErrors = !face.startsQuiet;
    this.progress = { ...this.progress, game: newGame(model), elapsedMs: 0 };
  }

  get grid(): Grid {
    return toGrid(this.game.values, this.model.layout.size);
  }

  get over(): boolean {
    return this.marks.solved || !!this.game.gaveUp || this.isAnswer;
  }

  get assists(): number {
    return this.stage.source().assists ?? this.game.assists;
  }

  /** An answer is nobody's game, and an official finish stands. */
  get canReset(): boolean {
    return !this.isAnswer && !(this.over && this.stage.source().clock.official);
  }

  get locked(): boolean {
    return this.paused || this.over;
  }

  get canHint(): boolean {
    return this.game.gaveUp ? !this.isAnswer : !this.locked && this.stage.offers('hint');
  }

  get step(): LessonStep | undefined {
    return this.paused ? undefined : this.lesson?.steps[this.lesson.index];
  }

  /** The values to draw: a worked solution goes back to earlier boards. */
  get shown(): readonly number[] {
    return this.step?.values ?? this.game.values;
  }

  /** What the hint on show has said of an empty cell. */
  pencilledIn(cell: number): Pencilled | undefined {
    return this.shown[cell] ? undefined : this.step?.pencilled?.find((each) => each.cell === cell);
  }

  get canUndo(): boolean {
    return !this.locked && !!(this.game.past.length || this.#finished);
  }

  get progress(): Progress {
    const { game, showClock, showErrors } = this;
    return { game, showClock, showErrors, elapsedMs: this.stage.source().clock.elapsedMs };
  }

  /** Takes up a game where it was left. That is no move and no new solve, so it fires no event. */
  set progress({ game, showClock, showErrors, elapsedMs }: Progress) {
    const { clock } = this.stage.source();
    clock.run(false);
    clock.elapsedMs = elapsedMs;
    this.showClock = showClock;
    this.showErrors = showErrors;
    this.prefix = this.#finished = undefined;
    this.notice = '';
    this.#show(game);
  }

  start(): void {
    if (this.started || this.over) return;
    this.started = true;
    this.stage.requestUpdate();
    this.stage.emit('doku-start', {});
    requestAnimationFrame(() => setTimeout(rehearseHint, 0, this));
  }

  /** A hint stays up among its own cells, so that the player can note what it says. */
  select(cell: number): void {
    const { step } = this;
    const isPartOfHint =
      cell === this.selected || step?.values || step?.marked.includes(cell) || step?.lit.includes(cell);
    if (!isPartOfHint) this.lesson = undefined;
    this.selected = cell;
  }

  turn(by: number): void {
    const { lesson } = this;
    if (lesson?.steps[lesson.index + by]) lesson.index += by;
  }

  /** Plays a key of the keypad, or a typed digit that may join `prefix`. 0 erases. */
  enter(digit: number, asNote = this.noting, prefix?: Prefix): Prefix | undefined {
    if (this.locked) return;
    if (this.selected === undefined) {
      this.notice = this.stage.text('pickFirst');
      return;
    }
    const [game, value, nextPrefix] = typeDigit(this.model, this.game, this.selected, digit, asNote, prefix);
    this.notice = explainEntry(this, game, this.selected, value, asNote);
    this.commit(game);
    return nextPrefix;
  }

  fillNotes(): void {
    if (!this.locked) this.commit(fillNotes(this.model, this.game));
  }

  undo(): void {
    if (!this.canUndo) return;
    if (this.game.past.length) this.commit(undo(this.game));
    else this.#swap(this.#finished!);
  }

  redo(): void {
    if (!this.locked) this.commit(redo(this.game));
  }

  reset(): void {
    this.paused = false;
    if (!this.canReset) return;
    if (!this.over) return this.commit(reset(this.model, this.game));
    this.started = false;
    // Having seen the solution stays on the record.
    const assists = this.game.gaveUp ? this.game.assists : 0;
    this.#swap({ ...this.progress, game: { ...newGame(this.model), assists }, elapsedMs: 0 }, this.progress);
  }

  holds(values: readonly number[]): boolean {
    return values.every((value, cell) => value === this.game.values[cell]);
  }

  #show(game: Game): void {
    this.lesson = undefined;
    this.marks = markBoard(this.model, this.face, game.values);
    this.marks.solved &&= !game.gaveUp;
    this.checked = this.checked.filter(
      (cell) =>
        game.values[cell] === this.game.values[cell] && (this.face.check || this.marks.broken.cells.includes(cell)),
    );
    this.game = game;
  }

  #swap(progress: Progress, finished?: Progress): void {
    this.progress = progress;
    this.#finished = finished;
    this.stage.emit('doku-change', { grid: this.grid });
  }

  /** @param assist The help that led to this game, if any did. */
  commit(game: Game, assist?: Assist): void {
    const before = this.game;
    if (game === before) return;
    if (this.holds(game.values)) this.game = game;
    else this.#show(game);
    const { stage, grid } = this;
    const { clock } = stage.source();
    // Settled before any listener runs, since one may well load the next puzzle.
    if (this.over) clock.run(false);
    const result = this.marks.solved && { grid: this.grid, elapsedMs: clock.elapsedMs, assists: this.assists };
    if (assist && game.assists > before.assists) stage.emit('doku-assist', { kind: assist, assists: game.assists });
    if (game.values !== before.values) stage.emit('doku-change', { grid });
    if (result) stage.emit('doku-solved', result);
  }
}
