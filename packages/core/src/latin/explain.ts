import type { Stock } from '../layout.js';
import { rising } from '../lists.js';
import type { Telling } from '../wording.js';

export function nameLine({ step, text }: Telling, line: Stock): string {
  const { size, stocks } = step.before.layout;
  const index = stocks.indexOf(line);
  return text(index < size ? 'hint.row' : 'hint.column', { number: (index % size) + 1 });
}

/** Says why cells cannot take digits: a line has that digit already, or an earlier step ruled it out. */
export function obstacles(telling: Telling, pairs: [cell: number, digit: number][]): string[] {
  const { step, text, name, lit } = telling;
  const { stocks, stocksAt } = step.before.layout;
  const byLine = new Map<Stock, Set<number>>();
  const byCell = new Map<number, Set<number>>();
  for (const [cell, digit] of pairs) {
    const holds = (other: number): boolean => step.before.values[other] === digit;
    const lines = stocksAt[cell].map((index) => stocks[index]).filter(({ cells }) => cells.some(holds));
    const line = lines.find((each) => byLine.has(each)) ?? lines[0];
    if (line) {
      byLine.set(line, (byLine.get(line) ?? new Set<number>()).add(digit));
      lit.push(line.cells.find(holds)!);
    } else byCell.set(cell, (byCell.get(cell) ?? new Set<number>()).add(digit));
  }
  const facts = [...byCell].map(([cell, digits]) => text('hint.isNot', { where: name(cell), values: rising(digits) }));
  for (const [line, digits] of byLine)
    facts.push(text('hint.has', { line: nameLine(telling, line), values: rising(digits) }));
  return facts.length ? [text('hint.facts', { facts })] : [];
}

/** Words a step that rests on rows and columns alone: a last value or place, a set, an X-wing or a chain. */
export function explainLatin(telling: Telling): string[] {
  const { step, text, name, lit } = telling;
  const { rule, stocks = [], values = [], removals, before } = step;
  const [{ cell, values: removed }] = removals;
  const { rivalry, cells, stocks: everyLine } = before.layout;
  const lines = stocks.map((line) => nameLine(telling, line));
  if (rule === 'last-value')
    return obstacles(
      telling,
      removed.map((digit) => [cell, digit]),
    );
  if (rule === 'chain') {
    const facts = step.cells.map((link, place) => text('hint.is', { where: name(link), values: values[place + 1] }));
    return [text('hint.chain', { where: name(step.cells[0]), value: values[0], facts })];
  }
  if (rule === 'fish') {
    const places = step.cells.filter((place) => before.candidates(place).includes(values[0]));
    const crossing = everyLine.filter(
      (line) => !stocks.includes(line) && places.some((place) => line.cells.includes(place)),
    );
    return [text('hint.x-wing', { lines, values, crossing: crossing.map((line) => nameLine(telling, line)) })];
  }
  if (rule === 'last-place') {
    const others = step.cells.filter((other) => other !== cell && !before.values[other]);
    lit.push(
      ...cells.filter(
        (placed) => before.values[placed] === values[0] && others.some((other) => rivalry[other] & rivalry[placed]),
      ),
    );
  }
  return [text(`hint.${rule}`, { lines, values, count: values.length })];
}
