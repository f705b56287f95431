// A long stream through `doku check` beside the engine's `proof`, each command on a batch and ten times it, and start-up.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { command, linesOf, toLines } from '../cli/doku.js';
import { cpuMs, figure, percentile, printTable, verdict } from './measure.js';
import { engine, mixedPuzzles } from './puzzles.js';

const { generate, proof } = engine;

const [FEW, MANY] = [10_000, 100_000];
const REPORT = `process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

/** The report is the last line, after any advice from the command. */
const usageIn = (stderr) => JSON.parse(linesOf(`${stderr}`).at(-1));

const folder = mkdtempSync(join(tmpdir(), 'doku-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** CPU milliseconds of one run of Node, whose output goes into a pipe. */
function run(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [`--import=data:text/javascript,${REPORT}`, ...args], {
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`${stderr}`);
  const { userCPUTime, systemCPUTime } = usageIn(stderr);
  return { ms: (userCPUTime + systemCPUTime) / 1000, stdout };
}

/** A child's peak memory starts from its parent's, so a small launcher stands between them. */
function peakMb(...args) {
  const launch = `require('child_process').spawnSync(process.execPath, process.argv.slice(1), { stdio: [0, 'ignore', 2] })`;
  const child = [`--import=data:text/javascript,${REPORT}`, ...args];
  return usageIn(spawnSync(process.execPath, ['-e', launch, '--', ...child]).stderr).maxRSS / 1024;
}

const rows = [4, 6].flatMap((size) => {
  const block = Array.from({ length: FEW }, () => `${JSON.stringify(generate({ type: 'calcudoku', size }))}\n`).join(
    '',
  );
  const [few, many] = [FEW, MANY].map((count) => {
    const file = join(folder, `${count}.jsonl`);
    writeFileSync(file, block.repeat(count / FEW));
    return file;
  });
  const lines = readFileSync(many, 'utf8').trimEnd().split('\n');
  const start = cpuMs();
  for (const line of lines) proof(line);
  const engineMs = cpuMs() - start;
  return [[], ['--json']].map((flags) => {
    const { ms, stdout } = run(command, 'check', ...flags, many);
    if (`${stdout}`.split('\n').length <= MANY) throw new Error('Some puzzles have no result.');
    const [fewMb, manyMb] = [few, many].map((file) => peakMb(command, 'check', ...flags, file));
    return {
      Run: `${size}×${size}, ${['check', ...flags].join(' ')}`,
      'Puzzles a second': figure((1000 * MANY) / ms),
      'The engine’s': figure((1000 * MANY) / engineMs),
      Ratio: figure(engineMs / ms),
      'Half or more': verdict(engineMs / ms >= 0.5),
      'Peak MB, 10,000': figure(fewMb),
      'Peak MB, 100,000': figure(manyMb),
    };
  });
});
printTable('100,000 puzzles through the command, by CPU time', rows);

const BATCHES = [200, 2000];
const batchFile = (count) => join(folder, `batch-${count}.jsonl`);
for (const count of BATCHES) writeFileSync(batchFile(count), toLines(...mixedPuzzles(count)));
const COMMANDS = [
  'generate',
  'solve',
  'check',
  'explain',
  'convert --to code',
  'render --json',
  'render --booklet',
  'embed',
];
printTable(
  'Each command on 200 puzzles and on 2,000, in CPU ms with start-up',
  COMMANDS.map((words) => {
    const argsFor = (count) => [
      command,
      ...words.split(' '),
      words === 'generate' ? `--count=${count}` : batchFile(count),
    ];
    const [few, many] = BATCHES.map((count) => run(...argsFor(count)).ms);
    return {
      Command: words,
      '200 puzzles': figure(few),
      '2,000 puzzles': figure(many),
      Growth: figure(many / few),
      'Peak MB, 2,000': figure(peakMb(...argsFor(BATCHES[1]))),
    };
  }),
);

const startMs = (...args) =>
  figure(
    percentile(
      Array.from({ length: 15 }, () => run(...args).ms),
      50,
    ),
  );
printTable('Start-up, median CPU milliseconds', [
  { 'Node alone': startMs('-e', ''), 'doku check, one 3×3': startMs(command, 'check', '3:_a_3a_aa,a3m6d3s1a3') },
]);
