import type { Game } from '../../core/game.ts';
import { oneHeap, type Heap } from '../../core/moves/one-heap.ts';
import { wins } from '../../core/recurrence.ts';

export const recurrence = wins('wins');

export function rules(n: number): Game<Heap> {
  return oneHeap(n, (left) =>
    Array.from({ length: Math.floor(Math.sqrt(left)) }, (_, k) => (k + 1) ** 2),
  );
}
