// The package's solver. O(n) time, O(1) space.
// It works with the mover's total from each stone on: all that is
// left, less the smallest of the next three totals.
import { min } from '../branchless.ts';
import { checkRow, InputError, isList, MAX_TOTAL } from '../check.ts';
import { scoreLine, type Play, type Span } from '../game.ts';
import { item, limits } from './limits.ts';

export type Winner = 'Alice' | 'Bob' | 'Tie';

/** Who wins under best play. Throws an InputError for a bad row. */
export function stoneGameIII(stoneValue: ArrayLike<number>): Winner {
  if (!isList(stoneValue)) refuse(stoneValue);
  const n = stoneValue.length;
  if (n < limits.minLength || n > limits.maxLength) refuse(stoneValue);

  let allowance = MAX_TOTAL;
  let left = 0;
  let next = 0;
  let second = 0;
  let third = 0;
  for (let i = n - 1; i >= 0; i--) {
    const value = stoneValue[i];
    // Checked here, as a pass of its own would double the time.
    if (typeof value !== 'number' || (value | 0) !== value) refuse(stoneValue);
    allowance -= Math.abs(value);
    if (allowance < 0) refuse(stoneValue);

    left = (left + value) | 0;
    const total = (left - min(next, min(second, third))) | 0;
    third = second;
    second = next;
    next = total;
  }

  const lead = next - (left - next);
  if (lead > 0) return 'Alice';
  return lead < 0 ? 'Bob' : 'Tie';
}

/** The slow check finds the first fault and words it. */
function refuse(stoneValue: unknown): never {
  checkRow(stoneValue, limits, item);
  throw new InputError('The row changed while it was being read.');
}

/** Scores and a line of best play. Of equal moves it takes the shortest. */
export function bestPlay(stoneValue: ArrayLike<number>): Play {
  checkRow(stoneValue, limits, item);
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
  return { scores: scoreLine(stoneValue, line), line };
}
