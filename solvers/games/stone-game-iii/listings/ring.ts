// Keep only the cells still needed.
// O(n) time, O(1) space.
export function stoneGameIII(
  stoneValue: number[],
): string {
  const n = stoneValue.length;
  // The lead from stone i on lives in slot i % 4.
  const ring = [0, 0, 0, 0];

  for (let i = n - 1; i >= 0; i--) {
    let best = -Infinity;
    let taken = 0;
    for (let k = 1; k <= 3 && i + k <= n; k++) {
      taken += stoneValue[i + k - 1];
      const reply = ring[(i + k) % 4];
      best = Math.max(best, taken - reply);
    }
    ring[i % 4] = best;
  }

  const lead = ring[0];
  if (lead > 0) return 'Alice';
  return lead < 0 ? 'Bob' : 'Tie';
}
