// A game as plainly as it can be played: each undo step is a whole copy of the board.
import { isDeepStrictEqual } from 'node:util';
import { numdoku4, startOf, yaoku } from '../fixtures.js';
import { brokenCells, rulesOf, upTo } from './rules.js';

export class Model {
  noting = false;
  assists = 0;
  solves = 0;
  /** The cells that YAOKU's Check marked. */
  wrong = [];

  constructor(game) {
    this.rules = rulesOf(game.puzzle);
    this.givens = startOf(game).flat();
    this.solution = game.solution.flat();
    this.isUnique = [yaoku, numdoku4].includes(game);
    this.blank = { values: this.givens, notes: this.givens.map(() => []) };
    this.game = { board: this.blank, past: [], future: [], asked: [] };
  }

  get solved() {
    const { values } = this.game.board;
    return values.every((value, cell) => value || !this.rules.isWhite(cell)) && !brokenCells(this.rules, values).length;
  }

  isOpen = (cell) => this.rules.isWhite(cell) && !this.givens[cell];

  get tray() {
    const played = this.game.board.values.filter((_, cell) => this.isOpen(cell));
    return played.reduce(
      (cards, value) => (cards.includes(value) ? cards.toSpliced(cards.indexOf(value), 1) : cards),
      this.rules.cards ?? [],
    );
  }

  /** What the reader must see. */
  get screen() {
    const { values, notes } = this.game.board;
    const { noting, assists, solved, solves, tray } = this;
    const errors = this.rules.cards ? this.wrong : brokenCells(this.rules, values);
    const selected = solved ? -1 : (this.selected ?? -1);
    return { values, notes, selected, errors, tray, noting, assists, solved, solves };
  }

  /** Takes one input: the name of a method below, and its arguments. */
  take(name, ...details) {
    const { joining, solved } = this;
    const before = this.game.board.values;
    this.joining = undefined;
    if (!solved || ['reset', 'select', 'arrow'].includes(name)) this[name](...details, joining);
    this.wrong = this.wrong.filter((cell) => before[cell] === this.game.board.values[cell]);
    if (this.solved && !solved && name !== 'undo') this.solves++;
  }

  #show(board, past, future) {
    const asked = isDeepStrictEqual(board.values, this.game.board.values) ? this.game.asked : [];
    this.game = { board, past, future, asked };
  }

  #move(change) {
    const { board, past } = this.game;
    const next = { values: [...board.values], notes: [...board.notes] };
    change(next);
    if (!isDeepStrictEqual(next, board)) this.#show(next, [...past, board], []);
  }

  #enter(value, asNote) {
    const cell = this.selected;
    if (cell === undefined || !this.isOpen(cell) || value > this.rules.max) return;
    this.#move(({ values, notes }) => {
      if (asNote && value) {
        const isMarked = (note) => notes[cell].includes(note) !== (note === value);
        if (!values[cell]) notes[cell] = upTo(this.rules.max).filter(isMarked);
      } else if (!this.rules.cards || !value || value === values[cell] || this.tray.includes(value)) {
        values[cell] = value;
        notes[cell] = [];
        for (const other of notes.keys()) {
          if (this.rules.areRivals(cell, other)) notes[other] = notes[other].filter((note) => note !== value);
        }
      }
    });
  }

  type(digit, withShift, joining) {
    const asNote = withShift || this.noting;
    const joins = joining?.asNote === asNote;
    const value = joins ? joining.value * 10 + digit : digit;
    if (joins) this.game = joining.game;
    if (value && value * 10 <= this.rules.max) this.joining = { game: this.game, value, asNote };
    this.#enter(joins && !asNote && value > this.rules.max ? 0 : value, asNote);
  }

  tap(value) {
    this.#enter(value, this.noting);
  }

  erase() {
    this.#enter(0);
  }

  nothing() {}

  select(cell) {
    if (this.rules.isWhite(cell)) this.selected = cell;
  }

  arrow(down, across) {
    const { size, isWhite } = this.rules;
    const [row, col] = [Math.floor(this.selected / size), this.selected % size];
    const ahead = upTo(size)
      .map((steps) => [row + down * steps, col + across * steps])
      .filter((position) => position.every((index) => index >= 0 && index < size))
      .map(([r, c]) => r * size + c);
    this.selected = ahead.find(isWhite) ?? this.selected;
  }

  switchNotes() {
    this.noting = !this.noting;
  }

  fillNotes() {
    const { max, areRivals } = this.rules;
    this.#move(({ values, notes }) => {
      for (const cell of notes.keys()) {
        const isFree = (value) => !values.some((held, other) => held === value && areRivals(cell, other));
        if (this.isOpen(cell) && !values[cell]) notes[cell] = upTo(max).filter(isFree);
      }
    });
  }

  undo() {
    const { board, past, future } = this.game;
    if (past.length) this.#show(past.at(-1), past.slice(0, -1), [...future, board]);
    else if (this.finished) Object.assign(this, this.finished, { finished: undefined });
  }

  redo() {
    const { board, past, future } = this.game;
    if (future.length) this.#show(future.at(-1), [...past, board], future.slice(0, -1));
  }

  /** On a solved board it starts another game, and Undo brings the finished one back. */
  reset() {
    if (!this.solved) return this.#move((board) => Object.assign(board, this.blank));
    this.finished = { game: this.game, assists: this.assists };
    this.game = { board: this.blank, past: [], future: [], asked: [] };
    this.assists = 0;
  }

  /** An assist is free if it was already asked of this board. */
  #ask(assist) {
    if (this.game.asked.includes(assist)) return;
    this.assists++;
    this.game = { ...this.game, asked: [...this.game.asked, assist] };
  }

  /** Which cell a hint is about is for the engine to say. */
  hint(cell) {
    this.#ask('hint');
    this.selected = cell;
  }

  reveal() {
    const cell = this.selected;
    if (cell === undefined || !this.isOpen(cell)) return;
    const { board, past } = this.game;
    const value = this.solution[cell];
    if (this.rules.cards && board.values[cell] !== value && !this.tray.includes(value)) {
      const holder = board.values.findIndex((held, other) => held === value && this.solution[other] !== value);
      this.#move(({ values }) => (values[holder] = 0));
    }
    this.#enter(value);
    if (this.game.board !== board) this.game = { ...this.game, past: [...past, board] };
    this.#ask('reveal');
  }

  check() {
    const { board } = this.game;
    this.#ask('check');
    this.wrong = [...board.values.keys()].filter((cell) => ![0, this.solution[cell]].includes(board.values[cell]));
  }
}
