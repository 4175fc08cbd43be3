// The package's solver. O(1) time and space.
// The player to move wins exactly when they can leave a multiple of 4.
import type { Line } from '../../core/line.ts';
import { heapLine } from '../../core/moves/one-heap.ts';
import { checkNumber } from '../../input/check.ts';
import { limits } from './limits.ts';
import { canWinNim as byRemainder } from './listings/remainder.ts';

/** The largest heap lasts a billion turns. */
const MOST_TURNS = 1_000;

/** Whether Alice can take the last stone. Throws an InputError for a bad n. */
export function canWinNim(n: number): boolean {
  checkNumber(n, limits);
  return byRemainder(n);
}

export function bestLine(n: number): Line {
  checkNumber(n, limits);
  return heapLine(n, (left) => Math.max(1, left % 4), MOST_TURNS);
}
