// Find each best move in two sliding windows.
// O(n^2) time, O(n^2) space.
export function stoneGameII(piles: number[]): number {
  const n = piles.length;
  const suffix = new Array<number>(n + 1).fill(0);
  for (let i = n - 1; i >= 0; i--) {
    suffix[i] = suffix[i + 1] + piles[i];
  }

  const width = Math.floor(n / 2) + 2;
  const dp = Array.from({ length: n }, () =>
    new Array<number>(width).fill(0),
  );
  const columns = Array.from(
    { length: width },
    () => new SlidingMin(),
  );

  for (let i = n - 1; i >= 0; i--) {
    const left = n - i;
    const diagonal = new SlidingMin();
    // No game reaches pile i with a larger m.
    for (let m = 1; 2 * m - 2 <= i; m++) {
      const column = columns[m];
      if (2 * m >= left) {
        dp[i][m] = suffix[i];
      } else {
        for (let x = 2 * m - 1; x <= 2 * m; x++) {
          diagonal.add(x, dp[i + x][x]);
        }
        const keepM = column.minFrom(left - m);
        const raiseM = diagonal.minFrom(m + 1);
        const reply = Math.min(keepM, raiseM);
        dp[i][m] = suffix[i] - reply;
      }
      column.add(left, dp[i][m]);
    }
  }
  return dp[0][1];
}

// A monotone queue: values increase from the front.
class SlidingMin {
  keys: number[] = [];
  values: number[] = [];
  head = 0;

  add(key: number, value: number): void {
    const { keys, values } = this;
    while (values.length > this.head) {
      if (values[values.length - 1] < value) break;
      keys.pop();
      values.pop();
    }
    keys.push(key);
    values.push(value);
  }

  minFrom(firstKey: number): number {
    while (this.keys[this.head] < firstKey) {
      this.head++;
    }
    return this.values[this.head];
  }
}
