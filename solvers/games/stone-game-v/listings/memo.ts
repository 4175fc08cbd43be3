// Try every cut. O(n^3) time, O(n^2) space.
export function stoneGameV(
  stoneValue: number[],
): number {
  const n = stoneValue.length;
  const prefix = new Array<number>(n + 1).fill(0);
  for (let k = 0; k < n; k++) {
    prefix[k + 1] = prefix[k] + stoneValue[k];
  }
  const memo = Array.from(
    { length: n },
    () => new Array<number | undefined>(n),
  );

  // The most Alice can score from left..right.
  function f(left: number, right: number): number {
    if (left === right) return 0;
    const known = memo[left][right];
    if (known !== undefined) return known;
    const total = prefix[right + 1] - prefix[left];
    let best = 0;
    for (let cut = left; cut < right; cut++) {
      const front = prefix[cut + 1] - prefix[left];
      const back = total - front;
      if (front <= back) {
        const score = front + f(left, cut);
        best = Math.max(best, score);
      }
      if (back <= front) {
        const score = back + f(cut + 1, right);
        best = Math.max(best, score);
      }
    }
    memo[left][right] = best;
    return best;
  }

  return f(0, n - 1);
}
