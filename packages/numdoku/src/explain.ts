import { rising, total, totalUpTo } from '../../core/src/lists.js';
import type { Clue, ImpliedClue } from '../../core/src/model.js';
import { FEW, fillingsOf, type Telling } from '../../core/src/wording.js';

/** Writes a filling as a sum of its open cells. A comparison keeps its placed cells too, so that it can be followed. */
function writeWay({ step, text }: Telling, { cells, signs }: Clue, values: number[]): string {
  const [added, taken] = [1, -1].map((sign) =>
    rising(
      values.filter((_, place) => (signs ? signs[place] === sign : sign > 0 && !step.before.values[cells[place]])),
    ).join('+'),
  );
  return taken ? text('hint.against', { added, taken }) : added;
}

/** Lists the ways to finish a sum if they are few, or else shows why one of the numbers that go cannot stay. */
function explainWays(telling: Telling, clue: Clue, needed: number): string {
  const { step, text, name } = telling;
  const { before, removals } = step;
  const fillings = fillingsOf(before, clue, (cell) => before.candidates(cell)) ?? [];
  const ways = [...new Set(fillings.map((values) => writeWay(telling, clue, values)))];
  if (ways.length && ways.length <= FEW) return text('hint.ways', { ways });
  const [{ cell, values }] = removals;
  const rest = needed - values[0];
  return text(clue.signs || rest < 1 ? 'hint.noPartners' : 'hint.leaves', {
    value: values[0],
    where: name(cell),
    rest,
  });
}

export function explain(telling: Telling): string[] {
  const { step, text } = telling;
  const { clue, values = [], before } = step;
  let { rule } = step;
  if (!clue) return [text(`hint.${rule}`, { values, count: values.length })];
  const { cells, target, signs, from = [clue] } = clue as ImpliedClue;
  const placed = total(cells.map((cell) => before.values[cell]));
  if (rule === 'combinations' && !placed) rule = 'emptyCircle';
  if (rule === 'total') rule = signs!.includes(-1) ? 'totalTwice' : from.length > 1 ? rule : 'totalOfOne';
  const premise = text(`hint.${rule}`, {
    circles: from.map((circle) => circle.target),
    target,
    placed,
    rest: target - placed,
    count: cells.filter((cell) => !before.values[cell]).length,
    total: totalUpTo(before.layout.maxValue),
  });
  return rule === 'last-cell' ? [premise] : [premise, explainWays(telling, clue, target - placed)];
}
