// Each feature of the engine and the Markdown plug-ins, at a usual size and at ten times it.
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { dist } from '../../tools/project.mjs';
import { figure, meanMs, percentile, printTable } from './measure.js';
import { engine, mixedPuzzles } from './puzzles.js';

const load = (path) => import(pathToFileURL(`${dist}/${path}.js`));
const markdownIt = new MarkdownIt().use((await load('markdown/src/markdown-it')).default);
const remarkPlugin = unified()
  .use(remarkParse)
  .use((await load('markdown/src/remark')).default);

const each = (call) => (puzzles) => () => puzzles.forEach((puzzle) => call(puzzle));
const onText = (write, read) => (puzzles) => {
  const text = puzzles.map(write).join('\n');
  return () => read(text);
};
const article = (puzzle) => `Some words before it.\n\n${engine.toBlock(puzzle)}\n`;

const FEATURES = {
  solve: each(engine.solve),
  grade: each(engine.grade),
  hint: each(engine.hint),
  explain: each(engine.explain),
  proof: each(engine.proof),
  'toCode and back': each((puzzle) => engine.parsePuzzle(engine.toCode(puzzle))),
  importPuzzles: onText((puzzle) => JSON.stringify(puzzle), engine.importPuzzles),
  toSvg: each(engine.toSvg),
  toBooklet: (puzzles) => () => engine.toBooklet(puzzles, {}),
  'markdown-it': onText(article, (text) => markdownIt.render(text)),
  remark: onText(article, (text) => remarkPlugin.runSync(remarkPlugin.parse(text), text)),
};

const [usual, large] = [mixedPuzzles(18), mixedPuzzles(180)];
printTable(
  'CPU ms for 18 puzzles of mixed kinds and grades, and for 180',
  Object.entries(FEATURES).map(([Feature, prepare]) => {
    meanMs(prepare(usual), 300);
    const [few, many] = [meanMs(prepare(usual), 300), meanMs(prepare(large), 300, 1)];
    return { Feature, '18 puzzles': figure(few), '180 puzzles': figure(many), Growth: figure(many / few) };
  }),
);

const run = crypto.randomUUID();
const timeSeed = (order, seed) => {
  const start = performance.now();
  engine.generate({ ...order, seed: run + seed });
  return performance.now() - start;
};
printTable(
  'Generating the largest size and hardest grade from 10,000 seeds, in ms',
  [
    ['calcudoku', 9, 'expert'],
    ['yaoku', 6, 'hard'],
    ['numdoku', 6, 'hard'],
  ].map(([type, size, difficulty]) => {
    const times = Array.from({ length: 10_000 }, (_, seed) => timeSeed({ type, size, difficulty }, seed));
    const [Median, p99, Slowest] = [50, 99, 100].map((rank) => figure(percentile(times, rank)));
    return { Puzzle: `${type} ${size} ${difficulty}`, Median, '99th percentile': p99, Slowest };
  }),
);
