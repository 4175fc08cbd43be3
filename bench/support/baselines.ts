// The usual fastest forms in JavaScript. Neither checks its input.

/** A flat table with M ≤ n / 2 + 1, and the shortcut of taking everything. */
export function flatTableII(piles: number[]): number {
  const n = piles.length;
  const largestM = (n >> 1) + 1;
  const width = largestM + 1;
  const table = new Int32Array((n + 1) * width);
  let left = 0;
  for (let i = n - 1; i >= 0; i--) {
    left += piles[i];
    for (let m = 1; m <= largestM; m++) {
      let least = 0;
      if (i + 2 * m < n) {
        least = left;
        for (let x = 1; x <= m; x++) {
          const reply = table[(i + x) * width + m];
          if (reply < least) least = reply;
        }
        for (let x = m + 1; x <= 2 * m; x++) {
          const reply = table[(i + x) * width + (x < largestM ? x : largestM)];
          if (reply < least) least = reply;
        }
      }
      table[i * width + m] = left - least;
    }
  }
  return table[1];
}

/** A suffix sum and three variables. */
export function threeVariablesIII(stoneValue: number[]): string {
  let left = 0;
  let next = 0;
  let second = 0;
  let third = 0;
  for (let i = stoneValue.length - 1; i >= 0; i--) {
    left += stoneValue[i];
    const total = left - Math.min(next, second, third);
    third = second;
    second = next;
    next = total;
  }
  if (2 * next === left) return 'Tie';
  return 2 * next > left ? 'Alice' : 'Bob';
}
