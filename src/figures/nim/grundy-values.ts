// Grundy values, for the strip that shows them and the prose that adds games together.
import range from 'lodash/range.js';
import { grundy } from '../../../solvers/core/recurrence.ts';
import { heapTable, listOf, takingGame, type SolvedHeap } from '../win-or-lose/heap-table.ts';

const LARGEST = 27;

/** The counts that a move may take, by the name of the game. */
export const TAKES = {
  '1 to 3': [1, 2, 3],
  '1, 3, 4': [1, 3, 4],
  squares: [1, 4, 9, 16, 25],
  any: range(1, LARGEST + 1),
};

export type GameName = keyof typeof TAKES;

export function grundyTable(name: GameName): SolvedHeap[] {
  return heapTable(takingGame(LARGEST, TAKES[name]), grundy('g'));
}

export function whyValued(table: readonly SolvedHeap[], size: number): string {
  const { leaves, value } = table[size];
  if (leaves.length === 0) return `Heap ${size} has no move, so g(${size}) = ${value}.`;
  const seen = [...new Set(leaves.map((left) => Number(table[left].value)))].sort((a, b) => a - b);
  const isLongRun = seen.length > 4 && seen.length === value;
  const values = isLongRun ? `0 to ${seen.at(-1)}` : listOf(seen, 'and');
  const noun = seen.length > 1 ? 'values' : 'value';
  return `From heap ${size} you can move to the Grundy ${noun} ${values}. The smallest missing number is ${value}, so g(${size}) = ${value}.`;
}
