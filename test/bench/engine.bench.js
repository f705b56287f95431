// The built engine beside Keen, each on fresh seeds, turn about.
import { fromKeenId, keenGenerateMs, keenIds, keenSolveMs } from './keen.js';
import { cpuMs, figure, mean, meanMs, printTable, verdict } from './measure.js';
import { engine } from './puzzles.js';

const { generate, grade, solve } = engine;

const GRADES = { e: 'easy', n: 'medium', h: 'hard', x: 'expert' };
const AGREEING = { e: ['easy', 'medium'], n: ['medium'], h: ['hard'], x: ['expert', 'hard'] };
const SIZES = [4, 5, 6, 7, 9];
const ROUNDS = 3;

function timeOurs(order, forMs) {
  const run = crypto.randomUUID().slice(0, 8);
  return meanMs((count) => generate({ ...order, seed: run + count }), forMs);
}

/** Keen and we take turns, so that a change in the machine's speed falls on both. */
function meansOver(round) {
  const rounds = Array.from({ length: ROUNDS }, round);
  return [0, 1].map((side) => mean(rounds.map((times) => times[side])));
}

/** How many puzzles Keen makes in 400 ms. Its timer can read zero over a few quick ones. */
function countFor(params, sample = 8) {
  const ms = keenGenerateMs(params, sample);
  return ms * sample < 20 ? countFor(params, sample * 4) : Math.max(8, Math.round(400 / ms));
}

function race(params, order) {
  const count = countFor(params);
  timeOurs(order, 200);
  const [keen, ours] = meansOver(() => [keenGenerateMs(params, count), timeOurs(order, 200)]);
  return { keen, ours, ratio: keen / ours, count };
}

function describeCages(puzzles) {
  const cages = puzzles.flatMap((puzzle) => puzzle.cages);
  const several = cages.filter(({ cells }) => cells.length > 1);
  const percent = (count) => Math.round((100 * count) / cages.length);
  return {
    mix: [...'+-*/'].map((op) => percent(several.filter((cage) => cage.op === op).length)).join(' '),
    singles: percent(cages.length - several.length),
    cells: mean(several.map(({ cells }) => cells.length)).toFixed(2),
  };
}

const cells = SIZES.flatMap((size) =>
  Object.entries(GRADES).map(([letter, difficulty]) => ({ size, letter, difficulty })),
);
for (const { size, difficulty } of cells) timeOurs({ type: 'calcudoku', size, difficulty }, 60);

const agreement = Object.fromEntries(Object.keys(GRADES).map((letter) => [letter, []]));
const ratios = [];
const rows = cells.map(({ size, letter, difficulty }) => {
  const order = { type: 'calcudoku', size, difficulty };
  const { keen, ours, ratio, count } = race(`${size}d${letter}`, order);
  const theirs = keenIds(`${size}d${letter}`, Math.min(40, count)).map(fromKeenId);
  agreement[letter].push(...theirs.map((puzzle) => grade(puzzle).difficulty));
  const made = describeCages(Array.from({ length: 100 }, () => generate(order)));
  ratios.push(ratio);
  const target = size === 9 ? 15 : 2;
  return {
    Size: size,
    Grade: difficulty,
    'Keen ms': figure(keen),
    'Ours ms': figure(ours),
    Ratio: figure(ratio),
    Target: `${target}: ${verdict(ratio >= target)}`,
    '+ − × ÷ %': made.mix,
    'One-cell %': made.singles,
    'Cage cells': made.cells,
    "Keen's": describeCages(theirs).cells,
  };
});
printTable('Generating Calcudoku', rows);
const overall = Math.exp(mean(ratios.map(Math.log)));
console.log(
  `\nGeometric mean: ${figure(overall)} times Keen. 6: ${verdict(overall >= 6)}. 10: ${verdict(overall >= 10)}.`,
);

printTable(
  "Our grades for Keen's puzzles",
  Object.entries(agreement).map(([letter, grades]) => {
    const percent = (...names) => figure((100 * grades.filter((name) => names.includes(name)).length) / grades.length);
    const agreed = percent(...AGREEING[letter]);
    const shares = Object.fromEntries(
      [...Object.values(GRADES), null].map((name) => [`${name ?? 'none'} %`, percent(name)]),
    );
    return {
      Keen: letter,
      Puzzles: grades.length,
      ...shares,
      'Agree %': agreed,
      Target: `90: ${verdict(agreed >= 90)}`,
    };
  }),
);

const warmUp = ['7dh', '7du']
  .flatMap((params) => keenIds(params, 100))
  .concat(keenIds('9dh', 200))
  .map(fromKeenId);
meanMs((count) => solve(warmUp[count % warmUp.length]), 1000);
/** Mean CPU milliseconds for Keen and for us on the same fresh puzzles, each of which we meet once. */
function solveFresh(letter, count) {
  const ids = keenIds(`9d${letter}`, count);
  const puzzles = ids.map(fromKeenId);
  const keen = keenSolveMs(ids, letter === 'h' ? 5 : 1);
  const start = cpuMs();
  const areUnique = puzzles.every((puzzle) => solve(puzzle).status === 'unique');
  const ours = (cpuMs() - start) / count;
  if (!areUnique) throw new Error('A Keen puzzle was not found unique.');
  return [keen, ours];
}

printTable(
  'Solving 9×9, with proof that the solution is unique',
  [
    ['h', 400],
    ['u', 100],
  ].map(([letter, count]) => {
    const [keen, ours] = meansOver(() => solveFresh(letter, count));
    return {
      Keen: letter,
      'Keen ms': figure(keen),
      'Ours ms': figure(ours),
      Ratio: figure(keen / ours),
      Target: `8: ${verdict(keen / ours >= 8)}`,
    };
  }),
);

printTable(
  'Generating YAOKU and Numdoku',
  [
    ['yaoku', 6, 6],
    ['numdoku', 3, 4],
    ['numdoku', 4, 6],
    ['numdoku', 5, 7],
    ['numdoku', 6, 9],
  ].flatMap(([type, size, yardstick]) =>
    ['easy', 'medium', 'hard'].map((difficulty) => {
      const order = { type, size, difficulty };
      const { keen, ours, ratio } = race(`${yardstick}dn`, order);
      const givens = mean(
        Array.from({ length: 30 }, () => (generate(order).givens ?? []).flat().filter(Boolean).length),
      );
      return {
        Puzzle: `${type} ${size}`,
        Grade: difficulty,
        Yardstick: `${yardstick} n`,
        'Keen ms': figure(keen),
        'Ours ms': figure(ours),
        Ratio: figure(ratio),
        Target: `1: ${verdict(ratio >= 1)}`,
        Givens: givens.toFixed(1),
      };
    }),
  ),
);
