// The package's solver. O(n) time for n heaps, O(1) space.
// The player to move wins exactly when the XOR of the heaps is not 0, by making it 0.
import type { Action } from '../../core/game.ts';
import { turnsOf, type Line } from '../../core/line.ts';
import { checkRow } from '../../input/check.ts';
import { limits } from './limits.ts';
import { nimGame as byXor } from './listings/xor.ts';

/** Whether Alice can take the last stone. Throws an InputError for a bad list. */
export function nimGame(heaps: ArrayLike<number>): boolean {
  checkRow(heaps, limits);
  return byXor(heaps as number[]);
}

/** A player who is lost takes a whole heap, so n heaps last at most 2n turns. */
export function bestLine(heaps: ArrayLike<number>): Line {
  checkRow(heaps, limits);
  const sizes = Array.from(heaps);
  const firstStone = [0];
  sizes.forEach((size, heap) => firstStone.push(firstStone[heap] + size));
  let xor = sizes.reduce((all, size) => all ^ size);

  const actions: Action[] = [];
  for (;;) {
    const kept = (size: number): number => (xor === 0 ? 0 : size ^ xor);
    const heap = sizes.findIndex((size) => kept(size) < size);
    if (heap < 0) return { turns: turnsOf(actions) };
    const [before, after] = [sizes[heap], kept(sizes[heap])];
    const touches = {
      from: firstStone[heap] + after,
      to: firstStone[heap] + before,
    };
    actions.push({ touches, points: 0 });
    sizes[heap] = after;
    xor ^= before ^ after;
  }
}
