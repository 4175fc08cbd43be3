// Sort by combined value: Alice's value plus Bob's.
// O(n log n) time, O(n) space.
export function stoneGameVI(
  aliceValues: number[],
  bobValues: number[],
): number {
  const n = aliceValues.length;
  const combined = aliceValues.map(
    (a, i) => a + bobValues[i],
  );
  const order = [...combined.keys()];
  order.sort((i, j) => combined[j] - combined[i]);

  let lead = 0;
  for (let turn = 0; turn < n; turn++) {
    const i = order[turn];
    if (turn % 2 === 0) {
      lead += aliceValues[i];
    } else {
      lead -= bobValues[i];
    }
  }
  return Math.sign(lead);
}
