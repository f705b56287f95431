import type { Translate } from '../../core/src/messages.js';
import { Account } from './account.js';
import type { Attempt, Attempts, Day, Finished, OwnRank } from './api.js';
import { Client, refusalOf, type Refusal } from './client.js';
import { Games, type Game } from './games.js';
import { Memory, type Choice } from './memory.js';
import { Outbox } from './outbox.js';
import { Standings } from './standings.js';

export type Form = 'signIn' | 'signUp' | 'forgot' | 'newPassword' | 'account' | 'delete';
export type View = 'puzzles' | 'start' | 'game' | 'leaderboards' | 'about' | Form;

const SIGN_IN_PROBLEMS = ['badSignIn', 'error.signed-out'];

/** What a desk needs from its element. */
export interface Host {
  readonly text: Translate;
  readonly language: () => string;
  readonly redraw: () => void;
  /** Moves the focus to what is drawn next. */
  readonly lead: () => void;
}

/** All that one tag knows of one server, and where its player is. */
export class Desk {
  readonly client: Client;
  readonly memory: Memory;
  readonly account: Account;
  readonly outbox = new Outbox(this);
  readonly games = new Games(this);
  readonly standings = new Standings(this);
  readonly text: Translate;
  readonly language: () => string;
  readonly redraw: () => void;
  readonly #lead: () => void;

  view: View = 'puzzles';
  day?: Day;
  attempts: Attempt[] = [];
  streak = 0;
  /** The Daily that the player has picked, which signing in returns to. */
  choice?: Choice;
  game?: Game;
  /** The player's rank in the game on show. */
  rank?: OwnRank;
  /** The keys of what went wrong and what went well, until the next step. */
  problem?: string;
  notice?: string;
  isBusy = false;
  /** From the link in a password reset mail. */
  resetToken?: string;
  /** A past day that the player has turned to. */
  #date?: string;
  #asked = 0;

  constructor(
    server: string,
    readonly type: string,
    host: Host,
  ) {
    ({ text: this.text, language: this.language, redraw: this.redraw, lead: this.#lead } = host);
    this.client = new Client(server);
    this.memory = new Memory(server);
    this.account = new Account(this.client, this.memory);
    this.client.onSignedOut = () => {
      this.account.forget();
      this.#forgetAttempts();
      this.problem = 'error.signed-out';
      this.redraw();
    };
  }

  isToday({ date }: { date: string }): boolean {
    return date === this.day!.today;
  }

  attemptAt({ id }: Choice): Attempt | undefined {
    return this.attempts.find(({ dailyId }) => dailyId === id);
  }

  /** Brings the player, the day and any unsent grid up to date. A game in progress stays as it is. */
  async refresh(): Promise<void> {
    const before = this.day;
    const { player } = this.account;
    try {
      await this.account.restore();
      if (this.account.player && SIGN_IN_PROBLEMS.includes(this.problem!)) this.problem = undefined;
    } catch (error) {
      if (refusalOf(error).isPassing) throw error;
      this.problem = 'badSignIn';
    } finally {
      void this.outbox.send();
    }
    await this.#loadDay();
    if (this.problem === 'error.offline') this.problem = undefined;
    if (!before) return this.#reopen();
    const { game } = this;
    const mayHaveChanged = player || this.account.player;
    if (mayHaveChanged && game?.source && !(await this.#ownAttemptAt(game.choice))) this.#leave(game);
    const page = before.date === this.day!.date ? this.standings.board?.page : 1;
    if (this.view === 'leaderboards') await this.standings.show(undefined, page);
  }

  /** Runs a step that the player asked for, and shows why it failed if it does. */
  async try(step: () => unknown): Promise<void> {
    this.problem = this.notice = undefined;
    this.redraw();
    try {
      await step();
    } catch (error) {
      this.fail(refusalOf(error));
    }
    this.redraw();
  }

  /** The same, for a step that a second tap must not repeat. */
  async tryOnce(step: () => unknown): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    await this.try(step);
    this.isBusy = false;
    this.redraw();
  }

  fail({ reason }: Refusal): void {
    this.problem = `error.${reason}`;
  }

  go(view: View, notice?: string): void {
    if (this.view === 'game' && this.day) this.memory.put('open', this.day.type);
    if (view === 'puzzles' || view === 'leaderboards' || view === 'about') this.choice = undefined;
    this.view = view;
    this.problem = undefined;
    this.notice = notice;
    this.#lead();
  }

  /** Shows a day's puzzles or leaderboards. */
  async turnTo(view: 'puzzles' | 'leaderboards', date = this.#date): Promise<void> {
    this.#date = date === this.day!.today ? undefined : date;
    if (view !== this.view) this.go(view);
    this.standings.clear();
    await this.#loadDay();
    if (view === 'leaderboards') await this.standings.show();
  }

  /** Goes on with a game that is under way, or else says what starting one means. */
  async choose(choice: Choice): Promise<void> {
    const attempt = await this.#ownAttemptAt(choice);
    this.choice = choice;
    if (attempt) this.#enter(await this.games.official(choice, attempt));
    else if (this.#guestHasBegun(choice) || !this.isToday(choice)) await this.playUnranked(choice);
    else this.go('start');
  }

  async start(choice: Choice): Promise<void> {
    this.#enter(await this.games.official(choice, await this.#ownAttemptAt(choice)));
  }

  async playUnranked(choice: Choice): Promise<void> {
    this.#enter(await this.games.unranked(choice));
  }

  /** Goes back to what the player was doing before they signed in, unless they have moved on meanwhile. */
  async welcome(): Promise<void> {
    const { choice, view } = this;
    void this.outbox.send();
    await this.#loadDay();
    if (view !== this.view) return;
    if (choice) await this.choose(choice);
    else this.go('puzzles');
  }

  /** Follows signing out, or deleting the account. */
  seeOff(notice: string): void {
    this.#forgetAttempts();
    this.go('puzzles', notice);
  }

  acknowledge(attempt: Finished): void {
    this.games.update(attempt);
    this.attempts = this.attempts.map((each) => (each.id === attempt.id ? attempt : each));
    if (this.game?.source?.attempt.id !== attempt.id) return;
    this.celebrate();
    void this.#loadRank(this.game);
  }

  celebrate(): void {
    if (this.view === 'game') this.#lead();
  }

  #guestHasBegun(choice: Choice): boolean {
    return !this.account.player && this.games.hasUnranked(choice);
  }

  #forgetAttempts(): void {
    this.attempts = [];
    this.streak = 0;
  }

  #enter(game: Game): void {
    this.go('game');
    this.#show(game);
  }

  #show(game: Game): void {
    this.game = game;
    this.choice = game.choice;
    this.rank = undefined;
    this.memory.put('open', game.choice.type, game.choice);
    if (game.source?.attempt.result) void this.#loadRank(game);
  }

  /** Returns to the game that a reload left, without taking the focus. It starts nothing. */
  async #reopen(): Promise<void> {
    const choice = this.memory.read().open[this.day!.type];
    if (!choice || this.view !== 'puzzles') return;
    const attempt = await this.#ownAttemptAt(choice);
    const isCurrent = attempt ? this.client.now < attempt.closesAt : this.isToday(choice);
    if (!isCurrent || !(attempt || this.#guestHasBegun(choice))) return;
    const game = await (attempt ? this.games.official(choice, attempt) : this.games.unranked(choice));
    if (this.view !== 'puzzles') return;
    this.view = 'game';
    this.#show(game);
  }

  /** Puts away the attempt of a player who has left. */
  #leave(game: Game): void {
    if (game !== this.game) return;
    if (this.view === 'game') this.view = 'puzzles';
    this.game = this.choice = undefined;
  }

  async #readAttempts(type: string, date: string): Promise<Attempts> {
    if (!this.account.player) return { attempts: [], streak: 0 };
    const answer = await this.client.send<Attempts>('GET', `attempts?${new URLSearchParams({ type, date })}`);
    for (const attempt of answer.attempts) this.games.update(attempt);
    return answer;
  }

  /** Asks afresh, since another device may have started it. */
  async #ownAttemptAt({ type, date, id }: Choice): Promise<Attempt | undefined> {
    return (await this.#readAttempts(type, date)).attempts.find(({ dailyId }) => dailyId === id);
  }

  async #loadDay(): Promise<void> {
    const asked = ++this.#asked;
    const terms = Object.entries({ type: this.type, date: this.#date ?? '' }).filter(([, value]) => value);
    const day = await this.client.read<Day>(`dailies?${new URLSearchParams(terms)}`);
    const { attempts, streak } = await this.#readAttempts(day.type, day.date);
    if (asked === this.#asked || !this.day) Object.assign(this, { day, attempts, streak });
    this.redraw();
  }

  async #loadRank(game: Game): Promise<void> {
    const path = `leaderboards/daily/${game.choice.id}/me`;
    // The result stands without its rank.
    const rank = await this.client.send<OwnRank>('GET', path).catch(() => undefined);
    if (game === this.game) this.rank = rank;
    this.redraw();
  }
}
