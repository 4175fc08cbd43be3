// Best play where each turn takes the number at either end of a row. The row has been checked.
import { min } from './branchless.ts';
import type { Span } from './picture.ts';

/**
 * The first player's lead, in O(n) time. The method is from T. Idziaszek, "An optimal algorithm
 * for calculating the profit in the coins in a row game". It gives the lead, but not the moves.
 * A stack removes every peak, and then the players take the larger end in turn. It is not proved
 * here: the tests compare it with the search and with the O(n²) table.
 */
export function eitherEndLead(row: ArrayLike<number>): number {
  const stack = new Int32Array(row.length);
  let size = 0;
  for (let i = 0; i < row.length; i++) {
    let value = row[i];
    // A peak x ≤ y ≥ z plays like the one number x − y + z.
    while (size >= 2 && stack[size - 1] >= stack[size - 2] && stack[size - 1] >= value) {
      value += stack[size - 2] - stack[size - 1];
      size -= 2;
    }
    stack[size++] = value;
  }

  // With no peak left, the larger end is best.
  let lead = 0;
  for (let left = 0, right = size - 1, sign = 1; left <= right; sign = -sign) {
    lead += sign * stack[stack[left] >= stack[right] ? left++ : right--];
  }
  return lead;
}

/** What each turn takes, in O(n²) time. Of equal moves it takes the left. */
export function eitherEndLine(row: ArrayLike<number>): Span[] {
  const values = Int32Array.from(row);
  const n = values.length;
  // The leads of all ranges of one length, by their left ends.
  const leads = new Int32Array(n + 1);
  // One bit a range keeps the longest row within a few megabytes.
  const takesRight: Uint8Array[] = [];
  for (let width = 0; width < n; width++) {
    const bits = new Uint8Array(Math.ceil((n - width) / 8));
    for (let left = 0; left + width < n; left++) {
      const behindIfLeft = leads[left + 1] - values[left];
      const behindIfRight = leads[left] - values[left + width];
      bits[left >> 3] |= Number(behindIfRight < behindIfLeft) << (left & 7);
      leads[left] = -min(behindIfLeft, behindIfRight);
    }
    takesRight.push(bits);
  }

  const line: Span[] = [];
  for (let left = 0, width = n - 1; width >= 0; width--) {
    const right = (takesRight[width][left >> 3] >> (left & 7)) & 1;
    const from = right ? left + width : left++;
    line.push({ from, to: from + 1 });
  }
  return line;
}
