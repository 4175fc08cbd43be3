export function stoneGameIII(
  stoneValue: number[],
): string {
  const n = stoneValue.length;
  const lead = new Array<number>(n + 1).fill(-1000);
  lead[n] = 0;

  for (let i = n - 1; i >= 0; i--) {
    let taken = 0;
    for (let j = i; j < Math.min(i + 3, n); j++) {
      taken += stoneValue[j];
      const worth = taken - lead[j + 1];
      lead[i] = Math.max(lead[i], worth);
    }
  }

  if (lead[0] === 0) return 'Tie';
  return lead[0] > 0 ? 'Alice' : 'Bob';
}
