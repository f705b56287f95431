import { calendarDate } from '../../core/src/calendar.js';
import { difficultiesAt, generatePuzzle, type Request } from '../../core/src/generate.js';
import type { Difficulty } from '../../core/src/grade.js';
import type { Credits, Kind } from '../../core/src/kind.js';
import { readPuzzle } from '../../core/src/read.js';
import { fingerprint, writeSave, type Deal, type Save } from '../../core/src/save.js';
import { failureOf, type Failure } from './events.js';
import type { Outcome } from './loader.js';
import type { Play } from './play.js';
import { inSlices } from './source.js';
import { saveKey } from './storage.js';

/** The attributes that ask for generated puzzles. */
export interface Terms extends Request {
  daily?: boolean;
  timezone?: string;
}

/** A generated puzzle, with its save while it is in progress. */
interface Hand extends Deal {
  save?: string;
}

/** What a dealer needs from its element. */
export interface Table<Puzzle> {
  play(): Play | undefined;
  /** The element's id, or nothing while it is not to store anything. */
  name(): string | undefined;
  deliver(outcome: Outcome<Puzzle>): void;
  requestUpdate(): void;
  explain(failure: Failure): string;
}

const MOST_HANDS = 20;

/** Generates a board's puzzles, and keeps the games in progress that a new one has put aside. */
export class Dealer<Puzzle extends Credits = Credits> {
  current?: Hand;
  /** What is being made right now. */
  making?: Request;
  /** The latest first. */
  #hands: Hand[] = [];
  readonly #table: Table<Puzzle>;

  constructor(
    readonly kind: Kind<Puzzle>,
    readonly terms: Terms,
    table: Table<Puzzle>,
  ) {
    this.#table = table;
  }

  /** The game in progress that was last put aside. */
  get previous(): Hand | undefined {
    return this.#others().find(({ save }) => save);
  }

  /** Whether a daily puzzle is an earlier day's. */
  get isStale(): boolean {
    return !!this.terms.daily && this.current?.date !== calendarDate(this.terms.timezone);
  }

  /** Takes up the stored puzzle, or makes the first. */
  open(): void {
    this.#load();
    const [last] = this.#hands;
    if (last && (last.save || !this.terms.daily || last.date === calendarDate(this.terms.timezone))) this.show(last);
    else void this.deal(last);
  }

  close(): void {
    this.keep();
    this.making = undefined;
  }

  /** @param fresh Leave the seed out, since it would give the same puzzle again. */
  async deal(choice: Request = {}, fresh = false): Promise<void> {
    const { kind, terms } = this;
    const request: Request = (this.making = { ...terms });
    this.#table.requestUpdate();
    try {
      const size = (request.size = terms.size ?? choice.size ?? this.current?.size ?? kind.maker.usualSize);
      const wanted = choice.difficulty ?? this.current?.difficulty ?? 'medium';
      const grades = difficultiesAt(kind, size, terms.operators);
      // A small board lacks the highest grades, so a picked one falls back to the highest that it has.
      request.difficulty ??= grades.includes(wanted) ? wanted : grades.at(-1)!;
      const date = terms.daily ? calendarDate(terms.timezone) : undefined;
      request.seed = date ? date + (terms.seed ?? '') : fresh ? undefined : terms.seed;
      // The board first gets its turn to say that it is working.
      await new Promise((resume) => setTimeout(resume));
      const puzzle = await inSlices(generatePuzzle(kind, request), () => this.making === request);
      const difficulty = request.difficulty.trim().toLowerCase() as Difficulty;
      if (this.making === request) this.show({ puzzle, size: +size, difficulty, date });
    } catch (error) {
      if (this.making !== request) return;
      this.making = undefined;
      // The platform's own word for an unknown zone gives no example.
      const badZone = { key: 'badZone', details: { zone: `${terms.timezone}` }, path: 'timezone' };
      const outcome = failureOf(error instanceof RangeError ? badZone : error);
      const play = this.#table.play();
      // A pick that cannot be met must not take the game off the board.
      if (play) play.notice = this.#table.explain(outcome.failure);
      else this.#table.deliver(outcome);
      this.#table.requestUpdate();
    }
  }

  /** Goes back to the game that was put aside. The one that it replaces goes last, so that each comes round in turn. */
  takeBack(): void {
    if (this.previous) this.show(this.previous, true);
  }

  /** Shows the puzzle that a `state` brings with it. */
  adopt(state: string): void {
    try {
      this.show((JSON.parse(state) as Save).generated!);
    } catch {
      // It brings none that can be read, so it must fit the puzzle that is dealt anyway.
    }
  }

  show(deal: Hand, goesLast = false): void {
    const puzzle = readPuzzle(this.kind, deal.puzzle);
    this.keep();
    if (goesLast) this.#hands.push(this.#hands.shift()!);
    const save = this.#hands.find((hand) => fingerprint(hand.puzzle) === fingerprint(puzzle))?.save;
    this.making = undefined;
    this.current = { ...deal, puzzle, save };
    this.#store();
    const left = this.#table.play();
    this.#table.deliver({ puzzle, save });
    const play = this.#table.play()!;
    if (!left || left === play) return;
    if (this.previous) play.notice = play.stage.text('putAside');
    // Endless play must not fill the storage. What is unfinished is among the hands, and a day's result stays.
    if (!this.terms.daily) this.#withStorage(() => localStorage.removeItem(saveKey(this.#table.name()!, left)));
  }

  /** Notes how far the current game has come. */
  keep(): void {
    const { current } = this;
    const play = this.#table.play();
    if (!current || play?.fingerprint !== fingerprint(current.puzzle) || play.isAnswer) return;
    const isInProgress = !play.over && play.game.past.length + play.game.future.length > 0;
    current.save = isInProgress ? writeSave(play.fingerprint, play.progress) : undefined;
    this.#load();
    this.#store();
  }

  #others(): Hand[] {
    const shown = JSON.stringify(this.current?.puzzle);
    return this.#hands.filter(({ puzzle }) => JSON.stringify(puzzle) !== shown);
  }

  #load(): void {
    this.#withStorage((key) => {
      const { version, hands } = JSON.parse(localStorage.getItem(key)!) as { version: number; hands: Hand[] };
      if (version === 1) this.#hands = hands.map((hand) => ({ ...hand, puzzle: readPuzzle(this.kind, hand.puzzle) }));
    });
  }

  #store(): void {
    const hands = (this.#hands = [this.current!, ...this.#others().filter(({ save }) => save)].slice(0, MOST_HANDS));
    this.#withStorage((key) => localStorage.setItem(key, JSON.stringify({ version: 1, hands })));
  }

  #withStorage(use: (key: string) => void): void {
    const name = this.#table.name();
    try {
      if (name !== undefined) use(`doku:${name}:${this.kind.name}:${fingerprint(this.terms)}`);
    } catch {
      // Storage is empty, damaged or blocked. The games stay in memory, and the play's own keeper warns the player.
    }
  }
}
