// The package's solver: parity.ts, checking as it counts.
// O(n) time, O(1) space.
// Only the counts of the three remainders matter.
import { turnsOf, type Line } from '../../core/line.ts';
import { checkRow, isIntegerWithin, solveWhileChecking } from '../../input/check.ts';
import { limits } from './limits.ts';

/** Whether Alice can force a win. Throws an InputError for a bad row. */
export function stoneGameIX(stones: ArrayLike<number>): boolean {
  return solveWhileChecking(stones, limits, winsWithin);
}

function winsWithin(
  stones: ArrayLike<number>,
  lowest: number,
  highest: number,
): boolean | undefined {
  let ones = 0;
  let twos = 0;
  for (let i = 0; i < stones.length; i++) {
    const stone = stones[i];
    if (!isIntegerWithin(stone, lowest, highest)) return undefined;
    const remainder = (stone >>> 0) % 3;
    ones += remainder & 1;
    twos += remainder >> 1;
  }
  const zeros = stones.length - ones - twos;
  if (zeros % 2 === 0) return ones > 0 && twos > 0;
  return Math.abs(ones - twos) >= 3;
}

/**
 * The indexes taken after opening with this remainder, for as long as a move is safe. Their
 * number does not depend on the order, so every safe move is as good as any other.
 */
export function safeRun(stones: ArrayLike<number>, opening: number): number[] {
  const byRemainder: number[][] = [[], [], []];
  for (let i = stones.length - 1; i >= 0; i--) byRemainder[stones[i] % 3].push(i);
  const run: number[] = [];
  let total = 0;
  let next = byRemainder[opening].pop();
  while (next !== undefined) {
    run.push(next);
    total = (total + stones[next]) % 3;
    next = byRemainder[total].pop() ?? byRemainder[0].pop();
  }
  return run;
}

export function bestLine(stones: ArrayLike<number>): Line {
  checkRow(stones, limits);
  const runs = [safeRun(stones, 1), safeRun(stones, 2)];
  const run =
    runs.find(({ length }) => length % 2 === 1 && length < stones.length) ??
    runs.find(({ length }) => length > 0) ??
    [];
  // Any stone that is left makes a multiple of 3.
  const taken = new Set(run);
  const losing = Array.from(stones).findIndex((_, index) => !taken.has(index));
  if (losing >= 0) run.push(losing);
  return {
    turns: turnsOf(run.map((from) => ({ touches: { from, to: from + 1 }, points: 0 }))),
  };
}
