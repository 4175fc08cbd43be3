// The package's solver: a sieve of one byte a heap, kept between calls.
// Each loss makes a win of every heap that is a square number larger.
import type { Line } from '../../core/line.ts';
import { heapLine } from '../../core/moves/one-heap.ts';
import { checkNumber } from '../../input/check.ts';
import { limits } from './limits.ts';

function sieve(largest: number): Uint8Array {
  const wins = new Uint8Array(largest + 1);
  for (let loss = 0; loss >= 0; loss = wins.indexOf(0, loss + 1)) {
    for (let k = 1; loss + k * k <= largest; k++) wins[loss + k * k] = 1;
  }
  return wins;
}

/** A solver with an empty sieve, which grows to the next power of ten as needed. */
export function createSolver(): (n: number) => boolean {
  let wins = sieve(0);
  return (n) => {
    checkNumber(n, limits);
    if (n >= wins.length) wins = sieve(10 ** Math.ceil(Math.log10(n)));
    return wins[n] === 1;
  };
}

/** Whether Alice can take the last stone. Throws an InputError for a bad n. */
export const winnerSquareGame: (n: number) => boolean = createSolver();

/** The least square that wins, or 1 where none does. */
function bestSquare(left: number): number {
  if (!winnerSquareGame(left)) return 1;
  let k = 1;
  while (k * k < left && winnerSquareGame(left - k * k)) k++;
  return k * k;
}

export function bestLine(n: number): Line {
  checkNumber(n, limits);
  return heapLine(n, bestSquare);
}
