// Random heaps almost never XOR to 0. These do, or miss it by a single bit.
import { randomRow, seededRandom } from '../../core/random.ts';
import type { Args } from '../../input/input.ts';

/** Below this, a heap stays within the constraints whichever bits are set. */
const TOP_BIT = 2 ** 18;

function nearlyBalanced(count: number): Args[] {
  const heaps = randomRow(seededRandom(count), count - 2, 1, TOP_BIT - 1);
  const xor = heaps.reduce((all, heap) => all ^ heap);
  return [0, 1, TOP_BIT / 2].map((miss) => [[...heaps, TOP_BIT, TOP_BIT + (xor ^ miss)]]);
}

/** Each bit that a heap can have decides one of these. */
const oneBitApart = Array.from({ length: 20 }, (_, bit): Args => [[3, 3, 2 ** bit]]);

const hardInputs: Args[] = [...oneBitApart, ...[3, 10, 101, 1_000].flatMap(nearlyBalanced)];

export default hardInputs;
