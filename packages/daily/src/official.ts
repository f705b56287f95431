import type { Clock } from '../../board/src/clock.js';
import type { Advice, Finding, Source } from '../../board/src/source.js';
import type { Grid } from '../../core/src/grid.js';
import type { Attempt, Checked, Hinted, HintRequest } from './api.js';
import type { Client } from './client.js';

/** A board's clock, Check, Hint and count of assists, all from the server. */
export class OfficialSource implements Source {
  readonly clock: Clock;
  #attempt: Attempt;
  readonly #client: Client;
  readonly #language: () => string;

  constructor(client: Client, attempt: Attempt, language: () => string) {
    this.#client = client;
    this.#attempt = attempt;
    this.#language = language;
    const read = (): number => elapsedIn(this.#attempt, client.now);
    this.clock = {
      official: true,
      get elapsedMs(): number {
        return read();
      },
      // Neither a save nor a hidden tab has any say in it.
      set elapsedMs(_ignored: number) {},
      run(): void {},
    };
  }

  get attempt(): Attempt {
    return this.#attempt;
  }

  /** Answers may arrive out of order, so nothing that is known is taken back. */
  set attempt(news: Attempt) {
    const known = this.#attempt;
    this.#attempt = { ...news, assists: Math.max(news.assists, known.assists), result: news.result ?? known.result };
  }

  get assists(): number {
    return (this.#attempt.result ?? this.#attempt).assists;
  }

  async check(grid: Grid): Promise<Finding> {
    return (await this.#ask<Checked>('check', { grid })).finding;
  }

  async hint(grid: Grid, notes: readonly number[][]): Promise<Advice> {
    return (await this.#ask<Hinted>('hint', { grid, notes, lang: this.#language() })).advice;
  }

  async #ask<Answer extends { assists: number }>(question: string, body: HintRequest): Promise<Answer> {
    const answer = await this.#client.send<Answer>('POST', `attempts/${this.#attempt.id}/${question}`, body);
    this.attempt = { ...this.#attempt, assists: answer.assists };
    return answer;
  }
}

export const elapsedIn = ({ result, startedAt }: Attempt, now: number): number =>
  result?.elapsedMs ?? Math.max(0, now - startedAt);
