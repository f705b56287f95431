import type { BoardElement } from '../../board/src/element.js';
import * as boards from '../../elements/src/index.js';
import type { Attempt, Daily, Started } from './api.js';
import type { Desk } from './desk.js';
import type { Choice, Score } from './memory.js';
import { OfficialSource } from './official.js';

/** A Daily on a board. It has a source in an official attempt, and a score once solved outside one. */
export interface Game {
  choice: Choice;
  board: BoardElement<object>;
  source?: OfficialSource;
  score?: Score;
}

const GUEST = 'guest';

/** A board's class is named after its tag, and its tag after its puzzle. */
const tagOf = (type: string): string =>
  Object.keys(boards)
    .map((name) => name.replace(/\B[A-Z]/g, '-$&').toLowerCase())
    .find((tag) => tag.startsWith(`${type}-`))!;

const boardId = (key: string): string => `doku-daily-${key}`;

/** Three saves a day would in time fill the publisher's storage. */
function dropSave(key: string): void {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(`doku:${boardId(key)}:`));
    for (const name of names) localStorage.removeItem(name);
  } catch {
    // Storage is blocked, so it holds none.
  }
}

/** Opens games, and holds on to their boards, so that leaving one loses nothing even where storage is blocked. */
export class Games {
  readonly #desk: Desk;
  readonly #games = new Map<string, Game>();

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  /** Whom this browser has shown a Daily to. */
  viewersOf({ id }: Choice): string[] {
    return this.#desk.memory.read().shown[id] ?? [];
  }

  /** Whether this browser has shown a Daily outside any attempt. */
  hasUnranked(choice: Choice): boolean {
    return this.viewersOf(choice).includes(GUEST);
  }

  async unranked(choice: Choice): Promise<Game> {
    const known = this.#games.get(choice.id);
    if (known) return known;
    const { client, memory } = this.#desk;
    const { puzzle } = await client.read<Daily>(`dailies/${choice.id}`);
    const game = this.#create(choice, puzzle);
    const { board } = game;
    board.addEventListener('doku-solved', ({ detail: { elapsedMs, assists } }) => {
      game.score = { elapsedMs, assists };
      memory.put('scores', choice.id, game.score);
      this.#desk.celebrate();
    });
    for (const name of ['doku-ready', 'doku-change']) {
      board.addEventListener(name, () => {
        game.score = board.solved ? memory.read().scores[choice.id] : undefined;
        this.#desk.redraw();
      });
    }
    return game;
  }

  /** Starts the player's one attempt, or resumes it. */
  async official(choice: Choice, known?: Attempt): Promise<Game> {
    const { client, outbox, language } = this.#desk;
    const playedAsGuest = this.viewersOf(choice).some((viewer) => viewer !== known?.id);
    const { puzzle, ...attempt } =
      known && (known.result || !this.#desk.isToday(choice))
        ? await client.send<Started>('GET', `attempts/${known.id}`)
        : await client.send<Started>('POST', 'attempts', { dailyId: choice.id, playedAsGuest });
    this.update(attempt);
    if (this.#games.has(attempt.id)) return this.#games.get(attempt.id)!;
    const game = this.#create(choice, puzzle, new OfficialSource(client, attempt, language));
    const { board, source } = game;
    // A board that comes back solved from its save fires no `doku-solved`.
    for (const name of ['doku-ready', 'doku-solved']) {
      board.addEventListener(name, () => {
        if (board.solved && !source!.attempt.result) outbox.add(attempt.id, board.grid);
        this.#desk.redraw();
      });
    }
    return game;
  }

  /** Takes in the server's news of an attempt. */
  update(attempt: Attempt): void {
    const game = this.#games.get(attempt.id);
    if (!game) return;
    game.source!.attempt = attempt;
    game.board.requestUpdate();
  }

  #create(choice: Choice, puzzle: object, source?: OfficialSource): Game {
    const key = source?.attempt.id ?? choice.id;
    const viewers = new Set([...this.viewersOf(choice), source ? key : GUEST]);
    for (const [id, old] of this.#desk.memory.put('shown', choice.id, [...viewers])) {
      for (const viewer of old) dropSave(viewer === GUEST ? id : viewer);
    }
    const board = document.createElement(tagOf(choice.type)) as BoardElement<object>;
    if (source) Object.assign(board, { source, without: 'reveal', autoplay: true });
    Object.assign(board, { id: boardId(key), slot: 'board', savestates: true, puzzle });
    const game = { choice, board, source };
    this.#games.set(key, game);
    return game;
  }
}
