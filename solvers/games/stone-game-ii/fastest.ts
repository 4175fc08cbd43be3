// The package's solver. O(n^2) time.
//
// f(i, m) is the stones from pile i on, minus the smallest reply. Only about n²/8 cells need work.
// They are filled a column at a time, largest m first, in one reused array. As in
// listings/sliding-windows.ts, the replies lie in two windows:
//
//   x ≤ m        f(i + x, m), down the column     fillColumn
//   m < x ≤ 2m   f(i + x, x), along a diagonal    DiagonalMinima
//
// Each window is split at a fixed point into two running minima, as in the method of van Herk and
// of Gil and Werman. So there are no queues, and every loop is a straight pass over a typed array.
// Only the diagonal's far minima outlive their column, in about n²/16 integers. `bestPlay` also
// keeps every column, and walks the line of play through them.
import { min } from '../../core/branchless.ts';
import { checkRow, MAX_TOTAL } from '../../input/check.ts';
import { playOf, takingTurns, type Line, type Play } from '../../core/line.ts';
import type { Span } from '../../core/picture.ts';
import { DiagonalMinima } from './diagonal-minima.ts';
import { limits } from './limits.ts';

/** Alice's stones under best play. Throws an InputError for a bad row. */
export function stoneGameII(piles: ArrayLike<number>): number {
  checkRow(piles, limits);
  return fillColumns(suffixSums(piles));
}

/** Scores and a line of best play. Of equal moves it takes the shortest. */
export function bestPlay(piles: ArrayLike<number>): Play {
  checkRow(piles, limits);
  const n = piles.length;
  const suffix = suffixSums(piles);
  const columns: Int32Array[] = [];
  fillColumns(suffix, (column, m) => {
    columns[m] = column.slice(2 * m - 2, n - 2 * m);
  });
  const f = (i: number, m: number): number =>
    i + 2 * m >= n ? suffix[i] : columns[m][i - (2 * m - 2)];

  const line: Span[] = [];
  for (let i = 0, m = 1; i < n;) {
    const reply = suffix[i] - f(i, m);
    let x = 1;
    while (f(i + x, Math.max(m, x)) > reply) x++;
    line.push({ from: i, to: i + x });
    i += x;
    m = Math.max(m, x);
  }
  return playOf(piles, line);
}

export function bestLine(piles: ArrayLike<number>): Line {
  return takingTurns(piles, bestPlay(piles).line);
}

function suffixSums(piles: ArrayLike<number>): Int32Array {
  const suffix = new Int32Array(piles.length + 1);
  for (let i = piles.length - 1; i >= 0; i--) {
    suffix[i] = suffix[i + 1] + piles[i];
  }
  return suffix;
}

/**
 * Returns f(0, 1). Column m needs work only for 2m − 2 ≤ i < n − 2m:
 * play cannot reach it sooner, and later the player to move takes everything.
 */
function fillColumns(
  suffix: Int32Array,
  onColumn?: (column: Int32Array, m: number) => void,
): number {
  const n = suffix.length - 1;
  const largestM = (n + 1) >> 2;
  // Each column's range covers the last one's, so one array serves.
  const column = suffix.slice();
  const diagonals = new DiagonalMinima(suffix, largestM);

  for (let top = largestM; top >= 1; top >>= 1) {
    diagonals.splitAt(top);
    for (let m = top; m > top >> 1; m--) {
      fillColumn(column, m, suffix, diagonals);
      diagonals.add(column, m);
      onColumn?.(column, m);
    }
  }
  return column[0];
}

/** Works in blocks of m cells, so a window is part of two blocks. */
function fillColumn(
  column: Int32Array,
  m: number,
  suffix: Int32Array,
  diagonals: DiagonalMinima,
): void {
  const { near, far } = diagonals;
  const row = diagonals.rowStart[m];
  const first = 2 * m - 2;
  const end = suffix.length - 1 - 2 * m;

  for (let from = end - 1 - ((end - 1 - first) % m); from >= first; from -= m) {
    const to = min(from + m, end);
    // Upwards, note the least reply that lies outside this block.
    let least = MAX_TOTAL;
    for (let i = from; i < to; i++) {
      least = min(column[i + m], least);
      column[i] = min(least, min(near[i], far[row + i]));
    }
    // Downwards, bring in the replies inside it.
    least = MAX_TOTAL;
    for (let i = to - 1; i >= from; i--) {
      const total = suffix[i] - min(column[i], least);
      column[i] = total;
      least = min(total, least);
    }
  }
}
