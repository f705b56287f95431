import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, openSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CallError } from './terminal.js';

/** A file that takes its name only once it is whole. */
export class Draft {
  private readonly target: string;
  private readonly path: string;
  private readonly descriptor: number;

  constructor(
    private readonly name: string,
    private readonly force?: boolean,
  ) {
    this.checkVacant();
    const exists = existsSync(name);
    this.target = exists ? realpathSync(name) : name;
    this.path = join(dirname(this.target), `.doku-${randomUUID()}.tmp`);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      process.once(signal, () => {
        rmSync(this.path, { force: true });
        process.kill(process.pid, signal);
      });
    }
    this.descriptor = openSync(this.path, 'wx', exists ? statSync(name).mode : undefined);
    process.once('exit', () => rmSync(this.path, { force: true }));
  }

  private checkVacant(): void {
    const existing = statSync(this.name, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw new CallError(`${this.name} is not a plain file. Name a file to write.`);
    if (existing && !this.force) throw new CallError(`${this.name} already exists. Add --force to replace it.`);
  }

  write(text: string): void {
    writeFileSync(this.descriptor, text);
  }

  publish(): void {
    fsyncSync(this.descriptor);
    closeSync(this.descriptor);
    this.checkVacant();
    renameSync(this.path, this.target);
  }
}
