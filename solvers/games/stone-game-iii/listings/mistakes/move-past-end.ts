export function stoneGameIII(
  stoneValue: number[],
): string {
  const n = stoneValue.length;
  const lead = new Array<number>(n + 1).fill(0);

  for (let i = n - 1; i >= 0; i--) {
    const options = [0, 0, 0];
    let taken = 0;
    for (let k = 0; k < 3 && i + k < n; k++) {
      taken += stoneValue[i + k];
      options[k] = taken - lead[i + k + 1];
    }
    lead[i] = Math.max(...options);
  }

  if (lead[0] === 0) return 'Tie';
  return lead[0] > 0 ? 'Alice' : 'Bob';
}
