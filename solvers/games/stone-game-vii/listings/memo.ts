// Solve each range once. O(n^2) time, O(n^2) space.
export function stoneGameVII(stones: number[]): number {
  const n = stones.length;
  const prefix = new Array<number>(n + 1).fill(0);
  for (let k = 0; k < n; k++) {
    prefix[k + 1] = prefix[k] + stones[k];
  }
  const memo = Array.from(
    { length: n },
    () => new Array<number | undefined>(n),
  );

  // Lead of the player to move, on left..right.
  function d(left: number, right: number): number {
    if (left === right) return 0;
    const known = memo[left][right];
    if (known !== undefined) return known;
    const total = prefix[right + 1] - prefix[left];
    let rest = total - stones[left];
    const takeLeft = rest - d(left + 1, right);
    rest = total - stones[right];
    const takeRight = rest - d(left, right - 1);
    const best = Math.max(takeLeft, takeRight);
    memo[left][right] = best;
    return best;
  }

  return d(0, n - 1);
}
