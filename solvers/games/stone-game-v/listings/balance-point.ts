// Cuts before the balance point keep the front, and
// later ones the back. O(n^2) time, O(n^2) space.
export function stoneGameV(
  stoneValue: number[],
): number {
  const n = stoneValue.length;
  // The best front and the best back of a range.
  // Keeping one scores its sum, then its own f.
  const fronts = new Array<number>(n).fill(0);
  const backs = Array.from({ length: n }, () =>
    new Array<number>(n).fill(0),
  );

  let best = 0;
  for (let left = n - 1; left >= 0; left--) {
    let total = stoneValue[left];
    let front = total;
    let cut = left;
    fronts[left] = backs[left][left] = total;
    for (let right = left + 1; right < n; right++) {
      total += stoneValue[right];
      // The balance point only moves right.
      while (2 * front < total) {
        cut++;
        front += stoneValue[cut];
      }
      const tie = 2 * front === total;
      const last = tie ? cut : cut - 1;
      best = 0;
      if (last >= left) best = fronts[last];
      if (cut < right) {
        const back = backs[cut + 1][right];
        best = Math.max(best, back);
      }
      const kept = total + best;
      let shorter = fronts[right - 1];
      fronts[right] = Math.max(shorter, kept);
      shorter = backs[left + 1][right];
      backs[left][right] = Math.max(shorter, kept);
    }
  }
  return best;
}
