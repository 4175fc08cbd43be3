// Random values hardly ever cut into equal halves. These rows are full of
// ties whose two sides differ.
import { randomRow, seededRandom } from '../../core/random.ts';
import { sumOf } from '../../core/picture.ts';
import type { Args } from '../../input/input.ts';

function tiedRows(length: number): number[][] {
  const random = seededRandom(length);
  const small = randomRow(random, length - 1, 1, 3);
  const powers = randomRow(random, length, 0, 6).map((power) => 2 ** power);
  return [small, powers, [...small, sumOf(small)], [sumOf(small), ...small]];
}

const hardInputs: Args[] = [9, 30, 100, 200]
  .flatMap(tiedRows)
  .map((row) => [row]);

/** LeetCode accepts the O(n³) memo, which takes Python seconds on 500 stones. */
export const allowance = 5;

export default hardInputs;
