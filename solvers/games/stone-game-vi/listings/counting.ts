// Count the stones of each combined value, 2 to 200.
// O(n) time, O(1) space.
export function stoneGameVI(
  aliceValues: number[],
  bobValues: number[],
): number {
  const counts = new Array<number>(201).fill(0);
  // Start as if Bob had every stone.
  let lead = 0;
  for (let i = 0; i < aliceValues.length; i++) {
    counts[aliceValues[i] + bobValues[i]]++;
    lead -= bobValues[i];
  }

  // Alice's stones add their combined values.
  let turn = 0;
  for (let combined = 200; combined > 1; combined--) {
    const count = counts[combined];
    const hers = Math.floor((count + 1 - turn) / 2);
    lead += hers * combined;
    turn = (turn + count) % 2;
  }
  return Math.sign(lead);
}
