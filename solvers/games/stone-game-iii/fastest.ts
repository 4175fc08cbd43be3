// The package's solver. O(n) time, O(1) space.
// It works with the mover's total from each stone on: all that is
// left, less the smallest of the next three totals.
import { min } from '../../core/branchless.ts';
import { checkRow, isList, MAX_TOTAL } from '../../input/check.ts';
import { asPlay, takingTurns, type Line, type Play } from '../../core/line.ts';
import type { Span } from '../../core/picture.ts';
import { limits } from './limits.ts';

export type Winner = 'Alice' | 'Bob' | 'Tie';

/** Who wins under best play. Throws an InputError for a bad row. */
export function stoneGameIII(stoneValue: ArrayLike<number>): Winner {
  const n = isList(stoneValue) ? stoneValue.length : 0;
  // A pass of its own to check the row would take longer than solving it.
  // Values within an even share of the limit on the total need no such pass.
  let lead =
    n >= limits.minLength && n <= limits.maxLength
      ? leadWithin(stoneValue, Math.floor(MAX_TOTAL / n))
      : NaN;
  if (Number.isNaN(lead)) {
    checkRow(stoneValue, limits);
    lead = leadWithin(stoneValue, MAX_TOTAL);
  }
  if (lead > 0) return 'Alice';
  return lead < 0 ? 'Bob' : 'Tie';
}

/** Alice's lead, or NaN unless every value is an integer within ±bound. */
function leadWithin(stoneValue: ArrayLike<number>, bound: number): number {
  // Each "| 0" keeps a number in 32 bits, which spares an overflow check.
  const highest = bound | 0;
  const lowest = -bound | 0;
  let left = 0;
  let next = 0;
  let second = 0;
  let third = 0;
  for (let i = stoneValue.length - 1; i >= 0; i--) {
    const value = stoneValue[i];
    if (typeof value !== 'number' || (value | 0) !== value) return NaN;
    if (value > highest || value < lowest) return NaN;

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
  return asPlay(bestLine(stoneValue));
}

export function bestLine(stoneValue: ArrayLike<number>): Line {
  checkRow(stoneValue, limits);
  const n = stoneValue.length;
  // The zeros past the end stand for the move that takes the rest.
  const totals = new Int32Array(n + 3);
  const leastReply = (i: number): number =>
    min(totals[i + 1], min(totals[i + 2], totals[i + 3]));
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
  return takingTurns(stoneValue, line);
}
