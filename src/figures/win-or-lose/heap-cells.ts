import type { SolvedHeap } from './heap-table.ts';
import type { Cell } from './Strip.tsx';

/** A cell for each heap. Those that the chosen one can leave say how many stones that takes. */
export function heapCells(table: readonly SolvedHeap[], chosen: number): Cell[] {
  return table.map(({ size, value }) =>
    table[chosen].leaves.includes(size)
      ? { value, isLinked: true, note: `−${chosen - size}` }
      : { value },
  );
}
