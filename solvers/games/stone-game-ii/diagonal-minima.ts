import { min } from '../../core/branchless.ts';
import { MAX_TOTAL } from '../../input/check.ts';

/**
 * For each pile i, the least reply f(i + x, x) to a move that raises M,
 * m < x ≤ 2m. Columns arrive largest m first. The window is split at a
 * point that holds until m has halved, and its least value is
 * min(near[i], far[rowStart[m] + i]).
 */
export class DiagonalMinima {
  /** Covers m < x ≤ the split. */
  readonly near: Int32Array;
  /** Row m covers x = 2m − 1 and 2m, and after splitAt all x past the split. */
  readonly far: Int32Array;
  readonly rowStart: number[] = [0];
  private readonly n: number;

  constructor(suffix: Int32Array, largestM: number) {
    const n = (this.n = suffix.length - 1);
    let size = 0;
    for (let m = 1; m <= largestM; m++) {
      if (m % 2 === 0) {
        // Row m is last read just before row m / 2 is first written.
        this.rowStart.push(this.rowStart[m / 2]);
      } else {
        this.rowStart.push(size - (2 * m - 2));
        size += n - 4 * m + 2;
      }
    }
    this.near = new Int32Array(n);
    this.far = new Int32Array(size);
    // In the columns past largestM the player to move always takes everything.
    for (let m = largestM; 2 * m > largestM; m--) this.startRow(m, suffix);
  }

  /** Readies the windows for every m from `top` down to just over half of it. */
  splitAt(top: number): void {
    const { n, far, rowStart } = this;
    this.near.fill(MAX_TOTAL);
    for (let m = (top >> 1) + 2; m <= top; m++) {
      lower(far, rowStart[m], far, rowStart[m - 1], 2 * m - 2, n - 2 * m);
    }
  }

  /** Takes in column x. */
  add(column: Int32Array, x: number): void {
    if (x === 1) return;
    // From here on the reply takes everything, so a longer move beats x.
    const end = this.n - 3 * x;
    lower(this.near, 0, column, x, x - 2, end);
    if (x % 2 === 0) this.startRow(x / 2, column);
    else lower(this.far, this.rowStart[(x + 1) / 2], column, x, x - 1, end);
  }

  private startRow(m: number, column: Int32Array): void {
    const first = 2 * m - 2;
    this.far.set(column.subarray(first + 2 * m, this.n), this.rowStart[m] + first);
  }
}

/** Lowers target[targetStart + i] to source[sourceStart + i], for from ≤ i < to. */
function lower(
  target: Int32Array,
  targetStart: number,
  source: Int32Array,
  sourceStart: number,
  from: number,
  to: number,
): void {
  for (let i = from; i < to; i++) {
    target[targetStart + i] = min(target[targetStart + i], source[sourceStart + i]);
  }
}
