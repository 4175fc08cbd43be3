// The package's solver. O(n) time, O(1) space.
// One pass from the right finds the total of the player to move from each stone on: all that is
// left, minus the smallest of the next three totals. That minimum has no branch, since on a random
// row the processor could not predict one.
import { min } from '../../core/branchless.ts';
import { checkRow, isIntegerWithin, solveWhileChecking } from '../../input/check.ts';
import { playOf, takingTurns, type Line, type Play } from '../../core/line.ts';
import type { Span } from '../../core/picture.ts';
import { limits } from './limits.ts';

export type Winner = 'Alice' | 'Bob' | 'Tie';

/** Who wins under best play. Throws an InputError for a bad row. */
export function stoneGameIII(stoneValue: ArrayLike<number>): Winner {
  const lead = solveWhileChecking(stoneValue, limits, leadWithin);
  if (lead > 0) return 'Alice';
  return lead < 0 ? 'Bob' : 'Tie';
}

function leadWithin(
  stoneValue: ArrayLike<number>,
  lowest: number,
  highest: number,
): number | undefined {
  let left = 0;
  let next = 0;
  let second = 0;
  let third = 0;
  for (let i = stoneValue.length - 1; i >= 0; i--) {
    const value = stoneValue[i];
    if (!isIntegerWithin(value, lowest, highest)) return undefined;

    // Each "| 0" keeps a number in 32 bits, which spares an overflow check.
    left = (left + value) | 0;
    const total = (left - min(next, min(second, third))) | 0;
    third = second;
    second = next;
    next = total;
  }
  return next - (left - next);
}

/** Scores and a line of best play. Of equal moves it takes the shortest. */
export function bestPlay(stoneValue: ArrayLike<number>): Play {
  checkRow(stoneValue, limits);
  const n = stoneValue.length;
  // The zeros past the end stand for the move that takes the rest.
  const totals = new Int32Array(n + 3);
  const leastReply = (i: number): number => min(totals[i + 1], min(totals[i + 2], totals[i + 3]));
  for (let i = n - 1, left = 0; i >= 0; i--) {
    left += stoneValue[i];
    totals[i] = left - leastReply(i);
  }

  const line: Span[] = [];
  for (let from = 0; from < n;) {
    const to = totals.indexOf(leastReply(from), from + 1);
    line.push({ from, to });
    from = to;
  }
  return playOf(stoneValue, line);
}

export function bestLine(stoneValue: ArrayLike<number>): Line {
  return takingTurns(stoneValue, bestPlay(stoneValue).line);
}
