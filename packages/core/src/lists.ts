export function range(length: number): number[] {
  const numbers = [];
  while (numbers.length < length) numbers.push(numbers.length);
  return numbers;
}

/** The values from 1 to `max`. */
export const upTo = (max: number): number[] => range(max + 1).slice(1);

export const totalUpTo = (max: number): number => (max * (max + 1)) / 2;

const runs: number[][] = [];

/** A list of one small number, -1 or more. Slicing a ready list is several times quicker than filling a new one. */
export function filled(length: number, value: number): number[] {
  const run = (runs[value + 1] ??= []);
  while (run.length < length) run.push(value);
  return run.slice(0, length);
}

export const rising = (numbers: Iterable<number>): number[] => [...numbers].sort((a, b) => a - b);

export const total = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);
