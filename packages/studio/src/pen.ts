import type { Spot, Tool } from '../../core/src/editing.js';
import { newGame } from '../../core/src/game.js';
import type { Point } from '../../core/src/geometry.js';
import { neighboursOf } from '../../core/src/grid.js';
import type { Operator } from '../../core/src/model.js';
import { type Prefix, typeDigit } from '../../core/src/typing.js';
import { type Draft, modelIn, solutionIn } from './draft.js';
import type { Step } from './history.js';
import { nearest } from './moves.js';
import { SOLUTION } from './tools.js';

/** One tool in the editor's hand: which spot it is on, and what each input does there. */
export class Pen {
  index = 0;
  /** Why the last input did nothing. */
  refusal = '';
  /** Whether a tap adds a cell to the selected region, for those who cannot drag. Typing a clue ends it. */
  joining = false;
  spots: Spot<Draft>[] = [];
  private draft!: Draft;
  /** The number being typed, the draft that it made, and whether that was an undo step. */
  private typing?: { prefix?: Prefix; made: string; recorded: boolean };
  /** The draft made by a number that moved on by itself. An Enter straight after it only ends that number. */
  private movedOn?: string;

  constructor(
    readonly tool: Tool<Draft>,
    private readonly commit: (draft: Draft, step?: Step) => void,
  ) {}

  get spot(): Spot<Draft> {
    return this.spots[this.index];
  }

  workOn(draft: Draft): void {
    if (draft === this.draft) return;
    if (this.typing?.made !== JSON.stringify(draft)) this.typing = undefined;
    if (this.movedOn !== JSON.stringify(draft)) this.movedOn = undefined;
    this.draft = draft;
    this.spots = this.tool.spots(draft);
    if (!this.spot) this.index = 0;
  }

  select(index: number): void {
    this.index = index;
    this.typing = this.movedOn = undefined;
    this.refusal = '';
  }

  next(): void {
    this.select(this.movedOn ? this.index : (this.index + 1) % this.spots.length);
  }

  toward(step: Point): number {
    return nearest(
      this.spots.map(({ at }) => at),
      this.index,
      step,
    );
  }

  type(digit: number): void {
    const { spot, typing, draft } = this;
    this.joining = false;
    this.movedOn = undefined;
    // Digits join as they do for a reader, up to this spot's own limit. No cell is played.
    const model = modelIn(draft);
    const limited = { ...model, layout: { ...model.layout, maxValue: spot.max } };
    const [, value, prefix] = typeDigit(limited, newGame(model), -1, digit, false, typing?.prefix);
    const fits = value <= spot.max;
    this.refusal = fits ? '' : `${value} is too large: the most here is ${spot.max}.`;
    if (!fits && !typing?.prefix) return;
    const next = spot.write(fits ? value : 0);
    const made = JSON.stringify(next);
    const joins = Boolean(typing?.prefix && typing.recorded);
    this.typing = { prefix, made, recorded: joins || made !== JSON.stringify(draft) };
    this.commit(next, joins ? 'join' : 'edit');
    if (this.tool !== SOLUTION || !value || !fits || prefix) return;
    // Going round to the first cell would type over it.
    this.select(Math.min(this.index + 1, this.spots.length - 1));
    this.movedOn = made;
  }

  sign(op: Operator): void {
    const next = this.spot.sign?.(op, solutionIn(this.draft));
    // A number and its operator are one undo step.
    const step = this.typing?.recorded ? 'join' : 'edit';
    this.select(this.index);
    if (next) this.commit(next, step);
    else this.refusal = 'That operator does not suit this many cells.';
  }

  erase(): void {
    this.select(this.index);
    this.commit(this.spot.write(0));
  }

  derive(): void {
    const solution = solutionIn(this.draft);
    this.select(this.index);
    if (solution) this.commit(this.spot.derive(solution));
    else this.refusal = 'Type the whole solution first.';
  }

  enclose(cells: number[]): void {
    this.select(cells.at(-1)!);
    this.commit(this.tool.enclose!(this.draft, [...new Set(cells)], solutionIn(this.draft)));
  }

  /** Adds a cell to the selected region if it touches it, and otherwise only selects it. */
  extend(cell: number): void {
    const { cells } = this.spot;
    const touches = neighboursOf(cell, modelIn(this.draft).layout.size).some((other) => cells.includes(other));
    if (touches) this.enclose([...cells, cell]);
    else this.select(cell);
  }
}
