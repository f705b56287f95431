// Runs Keen, from Simon Tatham's Portable Puzzle Collection (Debian's sgt-puzzles), as the yardstick.
import { execFileSync } from 'node:child_process';
import { engine } from './puzzles.js';

const { importPuzzles } = engine;

const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
const run = (...args) => execFileSync('sgt-keen', args, { env, encoding: 'utf8' }).trim().split('\n');

/** Fresh game IDs. `params` is a size and a grade, such as `6dh`. */
export const keenIds = (params, count) => run('--generate', count, `${params}#${crypto.randomUUID()}`);

/** Mean CPU milliseconds to generate one puzzle, by Keen's own timer. */
export function keenGenerateMs(params, count) {
  const lines = run('--generate', count, '--time-generation', `${params}#${crypto.randomUUID()}`);
  return (1000 * lines.reduce((sum, line) => sum + Number(line.split(': ').at(-1)), 0)) / lines.length;
}

/** Mean CPU milliseconds to solve one puzzle: printing with solutions, less printing without. */
export function keenSolveMs(ids, repeats) {
  const input = `${ids.join('\n')}\n`.repeat(repeats);
  const seconds = (option) => {
    const script = `TIMEFORMAT='%3U %3S'; { time sgt-keen --print 1x1 ${option} >/dev/null; } 2>&1`;
    const [user, system] = execFileSync('bash', ['-c', script], { env, input, encoding: 'utf8' }).split(' ');
    return Number(user) + Number(system);
  };
  return (1000 * (seconds('--with-solutions') - seconds(''))) / (ids.length * repeats);
}

export const fromKeenId = (id) => importPuzzles(id)[0];
