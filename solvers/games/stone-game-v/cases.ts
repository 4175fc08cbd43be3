// Random values hardly ever cut into equal halves, or cut best far from the middle.
// 0 and −1 are safe sentinels: no score is negative, and only a finished game scores 0.
import { randomRow, seededRandom } from '../../core/random.ts';
import { sumOf } from '../../core/picture.ts';
import type { Args } from '../../input/input.ts';

/** Full of ties whose two sides differ. */
function tiedRows(length: number): number[][] {
  const random = seededRandom(length);
  const small = randomRow(random, length - 1, 1, 3);
  const powers = randomRow(random, length, 0, 6).map((power) => 2 ** power);
  return [small, powers, [...small, sumOf(small)], [sumOf(small), ...small]];
}

/** Found by search: the best cut is far from the balance point. */
const lopsided = [
  [11, 1, 1, 1, 1, 3, 1, 2, 6],
  [32, 1, 1, 6, 1, 26, 2, 2, 1],
  [1, 38, 15, 1, 1, 12, 2, 2, 2, 14],
  [2, 9, 5, 2, 1, 1, 7, 1, 1, 22, 2],
  [2, 16, 2, 1, 6, 1, 3, 1, 2, 5, 5],
  [1, 11, 2, 11, 13, 1, 1, 1, 2, 23, 1],
];

/** Found by search: an earlier cut beats an even one. */
const unevenIsBetter = [
  [6, 2, 1, 2, 1, 2, 2, 1, 17],
  [1, 2, 10, 8, 3, 2, 2, 26, 2],
  [23, 17, 1, 1, 2, 3, 1, 27, 19],
  [6, 4, 2, 1, 11, 1, 1, 1, 8, 1, 16],
  [17, 5, 2, 9, 2, 27, 2, 2, 1, 1, 2],
  [13, 2, 10, 2, 3, 1, 1, 1, 18, 9, 2],
];

/** Found by search: the best cut is not between those of the two rows that are one stone shorter. */
const jumping = [47, 27, 1, 5, 12, 15, 31, 2];

/** The row with light stones at the place that its best cut jumps over, so that no window spans it. */
function widened(row: number[], place: number): number[][] {
  const wide = row
    .map((stone) => 10_000 * stone)
    .toSpliced(place, 0, ...new Array<number>(191).fill(1));
  return [wide, wide.toReversed()];
}

const hardInputs: Args[] = [
  ...lopsided,
  ...unevenIsBetter,
  jumping,
  jumping.toReversed(),
  ...widened(lopsided[0], 4),
  ...widened(jumping, 3),
  ...[9, 30, 100, 200].flatMap(tiedRows),
].map((row) => [row]);

/** LeetCode accepts O(n³): up to twenty million cuts, which takes Python seconds. */
export const allowance = 5;

export default hardInputs;
