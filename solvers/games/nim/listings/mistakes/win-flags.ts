export function nimGame(heaps: number[]): boolean {
  let combined = 0;
  for (const heap of heaps) {
    const value = Math.min(heap, 1);
    combined ^= value;
  }
  return combined !== 0;
}
