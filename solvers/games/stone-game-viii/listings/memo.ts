// Try every merge. O(n^2) time, O(n) space.
export function stoneGameVIII(
  stones: number[],
): number {
  const n = stones.length;
  const prefix = new Array<number>(n + 1).fill(0);
  for (let k = 0; k < n; k++) {
    prefix[k + 1] = prefix[k] + stones[k];
  }
  const memo = new Array<number | undefined>(n);

  // Lead of the player to move, in state i.
  function d(i: number): number {
    if (i === n) return 0;
    const known = memo[i];
    if (known !== undefined) return known;
    let best = -Infinity;
    for (let j = i + 1; j <= n; j++) {
      const reply = d(j);
      best = Math.max(best, prefix[j] - reply);
    }
    memo[i] = best;
    return best;
  }

  return d(1);
}
