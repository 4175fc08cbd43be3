// On long random lists one side is far ahead. These end level, or one point
// either way, so a single stone out of order changes the answer.
import { randomRow, seededRandom } from '../../core/random.ts';
import type { Args } from '../../input/input.ts';

function nearlyLevel(length: number): Args[] {
  const random = seededRandom(length);
  const a = randomRow(random, length / 2 - 2, 3, 100);
  const b = randomRow(random, length / 2 - 2, 3, 100);
  // Each stone has a mirror image of the same combined value, and best play cancels the two. Of
  // the other four, Alice takes the first, Bob wins 99 back on the next two, and the last decides.
  // So the sums of the lists, in which Bob is far ahead, do not tell the winner.
  const withLast = (bobsLast: number[]): Args => [
    [...a, ...b, 100, 1, 1, ...bobsLast.map(() => 1)],
    [...b, ...a, 100, 100, 100, ...bobsLast],
  ];
  return [withLast([1]), withLast([]), withLast([2])];
}

const hardInputs: Args[] = [10, 100, 1_000, 100_000].flatMap(nearlyLevel);

export default hardInputs;
