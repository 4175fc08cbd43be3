// The package's solver: running-best.ts, checking as it adds up.
// O(n) time, O(1) space.
// A pass from the right keeps the best lead so far. Best play stops its merges where that rose.
import type { Action } from '../../core/game.ts';
import { turnsOf, type Line } from '../../core/line.ts';
import { sumOf } from '../../core/picture.ts';
import { checkRow, isIntegerWithin, solveWhileChecking } from '../../input/check.ts';
import { limits } from './limits.ts';

/** Alice's lead under best play. Throws an InputError for a bad row. */
export function stoneGameVIII(stones: ArrayLike<number>): number {
  return solveWhileChecking(stones, limits, leadWithin);
}

function leadWithin(
  stones: ArrayLike<number>,
  lowest: number,
  highest: number,
): number | undefined {
  let prefix = 0;
  for (let i = 0; i < stones.length; i++) {
    const stone = stones[i];
    if (!isIntegerWithin(stone, lowest, highest)) return undefined;
    prefix = (prefix + stone) | 0;
  }
  let best = prefix;
  for (let i = stones.length - 1; i >= 2; i--) {
    prefix = (prefix - stones[i]) | 0;
    const stopHere = (prefix - best) | 0;
    if (stopHere > best) best = stopHere;
  }
  return best;
}

/** A player stops wherever that beats going on, so of equal moves this takes the longest. */
export function bestLine(stones: ArrayLike<number>): Line {
  checkRow(stones, limits);
  let prefix = sumOf(stones);
  let best = prefix;
  const stops = [{ count: stones.length, points: prefix }];
  for (let count = stones.length - 1; count >= 2; count--) {
    prefix -= stones[count];
    if (prefix - best <= best) continue;
    best = prefix - best;
    stops.push({ count, points: prefix });
  }

  let from = 0;
  const actions = stops.reverse().map(({ count, points }): Action => {
    const touches = { from, to: count };
    from = count - 1;
    return { touches, points };
  });
  return { turns: turnsOf(actions) };
}
