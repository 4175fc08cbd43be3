// Leave a multiple of 4, then reply to k with 4 - k.
// O(1) time, O(1) space.
export function canWinNim(n: number): boolean {
  return n % 4 !== 0;
}
