import { createLayout, type Layout, perSize } from '../layout.js';
import { range } from '../lists.js';

/** A board whose rows and columns each hold 1 to n once. Its stocks are the rows, then the columns. */
export const latinLayout: (size: number) => Layout = /* @__PURE__ */ perSize((size) => {
  const indexes = range(size);
  const rows = indexes.map((row) => ({ cells: indexes.map((col) => row * size + col) }));
  const columns = indexes.map((col) => ({ cells: indexes.map((row) => row * size + col) }));
  return createLayout(size, size, [...rows, ...columns]);
});
