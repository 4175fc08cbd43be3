import type { Game } from '../../core/game.ts';
import { oneHeap, type Heap } from '../../core/moves/one-heap.ts';
import { wins } from '../../core/recurrence.ts';

export const recurrence = wins('wins');

export function rules(n: number): Game<Heap> {
  return oneHeap(n, (left) => [1, 2, 3].filter((count) => count <= left));
}
