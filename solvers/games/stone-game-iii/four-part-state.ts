// Carry both scores and the turn down every line of play.
// O(1.84^n) time, O(n) space.
export function stoneGameIII(stoneValue: number[]): string {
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
      if (aliceMoves) {
        const result = play(i + k, alice + taken, bob, false);
        best = Math.max(best, result);
      } else {
        const result = play(i + k, alice, bob + taken, true);
        best = Math.min(best, result);
      }
    }
    return best;
  }

  const lead = play(0, 0, 0, true);
  if (lead > 0) return 'Alice';
  return lead < 0 ? 'Bob' : 'Tie';
}
