// Minimax, passing both scores and the turn.
// O(1.84^n) time, O(n) space.
export function stoneGameIII(
  stoneValue: number[],
): string {
  const n = stoneValue.length;

  // Alice's final score minus Bob's.
  function play(
    i: number,
    alice: number,
    bob: number,
    aliceMoves: boolean,
  ): number {
    if (i === n) return alice - bob;
    let best = aliceMoves ? -Infinity : Infinity;
    let taken = 0;
    for (let k = 1; k <= 3 && i + k <= n; k++) {
      taken += stoneValue[i + k - 1];
      const j = i + k;
      if (aliceMoves) {
        const hers = alice + taken;
        const result = play(j, hers, bob, false);
        best = Math.max(best, result);
      } else {
        const his = bob + taken;
        const result = play(j, alice, his, true);
        best = Math.min(best, result);
      }
    }
    return best;
  }

  const lead = play(0, 0, 0, true);
  if (lead > 0) return 'Alice';
  return lead < 0 ? 'Bob' : 'Tie';
}
