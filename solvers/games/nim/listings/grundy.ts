// Give each heap its Grundy value, and XOR them.
// O(h^2 + n) time for n heaps of up to h, O(h) space.
export function nimGame(heaps: number[]): boolean {
  const h = Math.max(...heaps);
  // Change takes to solve another heap game.
  const takes: number[] = [];
  for (let take = 1; take <= h; take++) {
    takes.push(take);
  }

  const dp = grundyValues(h, takes);
  let xor = 0;
  for (const heap of heaps) xor ^= dp[heap];
  return xor !== 0;
}

// Each is the smallest value no move leads to.
export function grundyValues(
  h: number,
  takes: number[],
): number[] {
  const dp = new Array<number>(h + 1).fill(0);
  for (let left = 1; left <= h; left++) {
    const seen = new Set<number>();
    for (const take of takes) {
      if (take <= left) {
        seen.add(dp[left - take]);
      }
    }
    let least = 0;
    while (seen.has(least)) least++;
    dp[left] = least;
  }
  return dp;
}
