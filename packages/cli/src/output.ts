import { existsSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Draft } from './draft.js';
import { clearProgress, explained, warn } from './terminal.js';

export interface OutputOptions {
  output?: string;
  force?: boolean;
  json?: boolean;
}

const BUFFER_LENGTH = 32 * 1024;
const FLUSH_EVERY_MS = 100;

/** Standard output or a file, written in large pieces and no faster than it is read. */
export class Output {
  private readonly name?: string;
  private readonly draft?: Draft;
  private buffer = '';
  private flushDue = 0;
  private whenIdle?: NodeJS.Immediate;
  isEmpty = true;

  constructor({ output, force }: OutputOptions) {
    if (output === undefined || output === '-') return;
    this.name = output;
    this.draft = this.attempt(() => new Draft(output, force));
  }

  private attempt<Result>(act: () => Result): Result {
    try {
      return act();
    } catch (error) {
      throw explained(`write ${this.name}`, error);
    }
  }

  async print(text: string): Promise<void> {
    this.isEmpty = false;
    this.buffer += `${text}\n`;
    if (this.buffer.length > BUFFER_LENGTH || performance.now() > this.flushDue) await this.flush();
    // A program that sends one puzzle and waits for its answer must get it.
    else if (!this.draft) this.whenIdle ??= setImmediate(() => void this.flush());
  }

  /** Also lets signals and a closed pipe be noticed. */
  async flush(): Promise<void> {
    const { buffer, draft } = this;
    clearImmediate(this.whenIdle);
    this.whenIdle = undefined;
    this.buffer = '';
    if (draft) this.attempt(() => draft.write(buffer));
    else if (buffer) {
      if (process.stdout.isTTY) clearProgress();
      await new Promise((written) => process.stdout.write(buffer, written));
    }
    await nextTurn();
    this.flushDue = performance.now() + FLUSH_EVERY_MS;
  }

  /** @param hasGaps Whether some puzzles were left out. Then an older file, which may be the input, is kept. */
  async finish(hasGaps = false): Promise<void> {
    await this.flush();
    clearProgress();
    const { draft, name } = this;
    if (!draft || this.isEmpty) return;
    if (hasGaps && existsSync(name!)) warn(`${name} is left as it was, because not every puzzle could be used.`);
    else this.attempt(() => draft.publish());
  }
}
