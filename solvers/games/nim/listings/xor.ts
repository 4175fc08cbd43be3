// The player to move loses exactly when the
// sizes XOR to 0.
// O(n) time for n heaps, O(1) space.
export function nimGame(heaps: number[]): boolean {
  let xor = 0;
  for (let i = 0; i < heaps.length; i++) {
    xor ^= heaps[i];
  }
  return xor !== 0;
}
