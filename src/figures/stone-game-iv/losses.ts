// The losses of the game of squares: the pattern that they seem to keep, and the wins that they make.
import { recurrence, rules } from '../../../solvers/games/stone-game-iv/rules.ts';
import { heapTable, type SolvedHeap } from '../win-or-lose/heap-table.ts';
import type { Cell } from '../win-or-lose/Strip.tsx';

export const SEEMING_PERIOD = 5;

/** Far enough to see the pattern fail both ways. */
export const table: SolvedHeap[] = heapTable(rules(39), recurrence);

export const losses: number[] = table.filter(({ value }) => !value).map(({ size }) => size);

/** The heaps that differ from the one at the top of their column. */
export const surprises: number[] = table
  .filter(({ size, value }) => value !== table[size % SEEMING_PERIOD].value)
  .map(({ size }) => size);

/** The table once the sieve has pushed from this loss, and from each one before it. */
export function sieveAfter(loss: number): Cell[] {
  return table.map(({ size, value, leaves }) => {
    if (leaves.includes(loss)) return { value, isLinked: true, note: `+${size - loss}` };
    const isKnownWin = leaves.some((left) => left < loss && losses.includes(left));
    return size <= loss || isKnownWin ? { value } : {};
  });
}
