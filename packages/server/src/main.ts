import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Argument, Command, type CommanderError } from 'commander';
import type { Level } from '../../daily/src/api.js';
import { complaintOf } from './complaint.js';
import { LEVELS } from './dailies.js';
import { sqliteFileIn } from './database.js';
import { addDays } from './days.js';
import { backUp, listAttempts, removeName, removeResult, schedule } from './publisher.js';
import { readSettings } from './settings.js';
import { openSite, type Site } from './site.js';

interface Listing {
  since?: string;
  json?: boolean;
}

/** npm runs a script from the project's root, but a path is meant from where it was typed. */
const typedPath = (file: string): string => resolve(process.env.INIT_CWD ?? '', file);

function readTyped(file: string): string {
  if (file === '-') return readFileSync(0, 'utf8');
  const path = typedPath(file);
  // Node's own error for a folder names no path.
  if (statSync(path).isDirectory()) throw new Error(`${path}: this is a folder.`);
  return readFileSync(path, 'utf8');
}

const onSite =
  <Given extends unknown[]>(act: (site: Site, ...given: Given) => Promise<void>) =>
  async (...given: Given): Promise<void> => {
    const site = await openSite(process.env);
    await act(site, ...given).finally(() => site.db.destroy());
  };

async function list(site: Site, { since = addDays(site.today(), -7), json }: Listing, name?: string): Promise<void> {
  const found = await listAttempts(site, since, name);
  if (json) return found.forEach((each) => console.log(JSON.stringify(each)));
  if (!found.length) return console.log(`None since ${since}.`);
  console.table(
    found.map(({ id, dailyId, name, assists, result, flags }) => ({
      id,
      daily: dailyId,
      name,
      status: result?.status ?? 'unfinished',
      seconds: result && result.elapsedMs / 1000,
      assists,
      flags: flags.join(' '),
    })),
  );
}

const program = new Command('npm run server --')
  .description('The Daily server. Settings are environment variables: see docs/server.md.')
  .exitOverride(({ exitCode }: CommanderError) => process.exit(exitCode && 2));

/** Opening a mistyped folder would make an empty database, and then list, change or back up that. */
const onStored = (name: string): Command =>
  program.command(name).hook('preAction', () => {
    const { DATABASE_URL, DOKU_DATA } = readSettings(process.env);
    if (!DATABASE_URL && !existsSync(sqliteFileIn(DOKU_DATA))) {
      throw new Error(`There is no database in ${DOKU_DATA}. Is DOKU_DATA right?`);
    }
  });

const listing = (name: string): Command =>
  onStored(name)
    .option('--since <date>', 'the first day (default: a week ago)')
    .option('--json', 'one JSON object a line');

program
  .command('serve')
  .description('serve the API, the scripts and a page to play on (the default)')
  .action(async () => {
    // On a machine with memory to spare, V8 lets garbage take the heap to four times its live size.
    setFlagsFromString('--heap-growing-percent=80');
    const { startServer } = await import('./server.js');
    const { url, close } = await startServer(process.env);
    let closing: Promise<void> | undefined;
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (closing ??= close()));
    console.log(`The Daily is at ${url}/ (Ctrl+C stops it)`);
  });

program
  .command('schedule')
  .description('make your own puzzle the Daily of a future day')
  .argument('<date>', 'such as 2027-03-14')
  .addArgument(new Argument('<difficulty>').choices(LEVELS))
  .argument('<file>', 'one puzzle, or - for standard input')
  .action(
    onSite(async (site, date: string, level: Level, file: string) => {
      const { id, graded } = await schedule(site, date, level, readTyped(file));
      console.log(`Scheduled ${id}.${graded === level ? '' : ` Its steps grade it ${graded}.`}`);
    }),
  );

listing('flags')
  .description('list attempts that followed guest play, or were too fast')
  .action(onSite((site, options: Listing) => list(site, options)));

listing('results <name>')
  .description('list the attempts under a display name')
  .action(onSite((site, name: string, options: Listing) => list(site, options, name)));

onStored('remove-result <id>')
  .description('take a result off both boards')
  .action(
    onSite(async (site, id: string) => {
      await removeResult(site, id);
      console.log('Removed.');
    }),
  );

onStored('remove-name <name>')
  .description('take a display name from all who bear it, and bar it')
  .action(
    onSite(async (site, name: string) => console.log(`Barred. Players who bore it: ${await removeName(site, name)}.`)),
  );

onStored('backup <file>')
  .description('copy the SQLite database to a new file')
  .action(
    onSite(async (site, file: string) => {
      await backUp(site, typedPath(file));
      console.log(`Wrote ${typedPath(file)}.`);
    }),
  );

// As commander's own default, `serve` would take a mistyped command for its argument.
const typed = process.argv.slice(2);
await program.parseAsync(typed.length ? typed : ['serve'], { from: 'user' }).catch((error: Error) => {
  console.error(complaintOf(error));
  process.exitCode = 1;
});
