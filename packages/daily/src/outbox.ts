import type { Grid } from '../../core/src/grid.js';
import type { Finished } from './api.js';
import { refusalOf, type Client, type Refusal } from './client.js';
import type { Memory } from './memory.js';

/** The player's clock is running, so the wait stays short. */
const LONGEST_WAIT_MS = 8000;

export interface Sender {
  readonly client: Client;
  readonly memory: Memory;
  acknowledge(attempt: Finished): void;
  fail(refusal: Refusal): void;
  redraw(): void;
}

/** Keeps each finished grid, and sends it until the server answers. */
export class Outbox {
  /** A grid has been sent in vain, and will go again. */
  isStuck = false;
  readonly #sender: Sender;
  #isOn = false;
  #isSending = false;
  #waitMs = 1000;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(sender: Sender) {
    this.#sender = sender;
  }

  holds(attemptId: string): boolean {
    return attemptId in this.#sender.memory.read().unsent;
  }

  add(attemptId: string, grid: Grid): void {
    this.#sender.memory.put('unsent', attemptId, grid);
    void this.send();
  }

  start(): void {
    this.#isOn = true;
  }

  stop(): void {
    this.#isOn = false;
    clearTimeout(this.#timer);
  }

  async send(): Promise<void> {
    if (this.#isSending) return;
    const { client, memory } = this.#sender;
    const tried = new Set<string>();
    const next = (): [string, Grid] | undefined => Object.entries(memory.read().unsent).find(([id]) => !tried.has(id));
    let isStuck = false;
    clearTimeout(this.#timer);
    this.#isSending = true;
    for (let entry = next(); entry && client.token; entry = next()) {
      tried.add(entry[0]);
      if (!(await this.#deliver(...entry))) isStuck = true;
    }
    this.#isSending = false;
    this.isStuck = isStuck;
    if (isStuck && this.#isOn) this.#timer = setTimeout(() => this.send(), this.#waitMs);
    this.#waitMs = isStuck ? Math.min(this.#waitMs * 2, LONGEST_WAIT_MS) : 1000;
    this.#sender.redraw();
  }

  /** False if it is worth sending again soon. */
  async #deliver(id: string, grid: Grid): Promise<boolean> {
    const sender = this.#sender;
    try {
      sender.acknowledge(await sender.client.send<Finished>('POST', `attempts/${id}/finish`, { grid }));
    } catch (error) {
      const refusal = refusalOf(error);
      if (refusal.isPassing) return false;
      // It waits for its own player to sign in again.
      if (refusal.reason === 'signed-out' || refusal.reason === 'not-found') return true;
      sender.fail(refusal);
    }
    sender.memory.put('unsent', id);
    return true;
  }
}
