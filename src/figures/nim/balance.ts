// Bouton's rule: the XOR of the heaps, and the move that makes it 0.

export interface Cut {
  heap: number;
  /** The stones that it leaves. */
  to: number;
}

export function xorOf(values: readonly number[]): number {
  return values.reduce((all, value) => all ^ value, 0);
}

/** There is none when the XOR is 0 already. */
export function balancingCut(heaps: readonly number[]): Cut | undefined {
  const xor = xorOf(heaps);
  const heap = heaps.findIndex((size) => (size ^ xor) < size);
  return heap < 0 ? undefined : { heap, to: heaps[heap] ^ xor };
}

export function describeBalance(heaps: readonly number[]): string {
  const cut = balancingCut(heaps);
  if (cut) {
    const [size, xor] = [heaps[cut.heap], xorOf(heaps)];
    return `The XOR is ${xor}, so the player to move wins. Reduce heap ${cut.heap + 1} from ${size} to ${cut.to}, which is ${size} XOR ${xor}. Then every column is even.`;
  }
  return heaps.every((size) => size === 0)
    ? 'The XOR is 0, and no stone is left. The player to move has lost.'
    : 'The XOR is 0, so the player to move loses. Take stones from any one heap, and some column becomes odd.';
}
