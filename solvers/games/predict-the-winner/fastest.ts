// The package's solver. O(n^2) time, O(n) space.
import { min } from '../../core/branchless.ts';
import { checkRow } from '../../input/check.ts';
import { asPlay, takingTurns, type Line, type Play } from '../../core/line.ts';
import type { Span } from '../../core/picture.ts';
import { limits } from './limits.ts';

/** Sees the leads of all ranges of one length, by their left ends. */
type Watcher = (length: number, leads: Int32Array) => void;

/** The first player's lead on a row that has been checked. */
export function leadOf(row: ArrayLike<number>, watch?: Watcher): number {
  const nums = Int32Array.from(row);
  const leads = new Int32Array(nums.length + 1);
  for (let length = 1; length <= nums.length; length++) {
    watch?.(length - 1, leads);
    for (let left = 0; left + length <= nums.length; left++) {
      const right = left + length - 1;
      leads[left] = -min(
        leads[left + 1] - nums[left],
        leads[left] - nums[right],
      );
    }
  }
  return leads[0];
}

/** Whether the first player at least ties. Throws an InputError for a bad row. */
export function predictTheWinner(nums: ArrayLike<number>): boolean {
  checkRow(nums, limits);
  return leadOf(nums) >= 0;
}

/** Scores and a line of best play. Of equal moves it takes the left. */
export function bestPlay(nums: ArrayLike<number>): Play {
  return asPlay(bestLine(nums));
}

export function bestLine(nums: ArrayLike<number>): Line {
  checkRow(nums, limits);
  const n = nums.length;
  // One bit a range keeps the longest row within a few megabytes.
  const takesRight: Uint8Array[] = [];
  leadOf(nums, (shorter, replies) => {
    const bits = new Uint8Array(Math.ceil((n - shorter) / 8));
    for (let left = 0; left + shorter < n; left++) {
      const gain =
        nums[left + shorter] - replies[left] - (nums[left] - replies[left + 1]);
      bits[left >> 3] |= Number(gain > 0) << (left & 7);
    }
    takesRight.push(bits);
  });

  const line: Span[] = [];
  for (let left = 0, shorter = n - 1; shorter >= 0; shorter--) {
    const right = (takesRight[shorter][left >> 3] >> (left & 7)) & 1;
    const from = right ? left + shorter : left++;
    line.push({ from, to: from + 1 });
  }
  return takingTurns(nums, line);
}
