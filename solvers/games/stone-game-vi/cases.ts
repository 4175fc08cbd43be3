// On long random lists one side is far ahead. These end level, or one point
// either way, so a single stone out of order changes the answer.
import { randomRow, seededRandom } from '../../core/random.ts';
import type { Args } from '../../input/input.ts';

function nearlyLevel(length: number): Args[] {
  const random = seededRandom(length);
  const a = randomRow(random, length / 2 - 1, 3, 100);
  const b = randomRow(random, length / 2 - 1, 3, 100);
  // Each stone has a mirror image of the same worth, and best play cancels the
  // two. That leaves the last pair to decide.
  const withLast = (alice: number[], bob: number[]): Args => [
    [...a, ...b, ...alice],
    [...b, ...a, ...bob],
  ];
  return [withLast([1, 1], [1, 1]), withLast([2, 1], [1, 1]), withLast([1, 1], [2, 2])];
}

const hardInputs: Args[] = [10, 100, 1_000, 100_000].flatMap(nearlyLevel);

export default hardInputs;
