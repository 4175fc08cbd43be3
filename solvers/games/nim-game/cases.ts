import type { TimedPair } from '../../core/exam.ts';
import type { Args } from '../../input/input.ts';

// Each remainder, just below where a float and then an int run out.
const hardInputs: Args[] = [2 ** 24 + 4, 2 ** 31 - 1].flatMap((top) =>
  [3, 2, 1, 0].map((below) => [top - below]),
);

/** Against a loop over every heap, which needs no memory if it keeps only the last three. */
export const timedPairs: TimedPair[] = [{ args: [2 ** 31 - 5], yardstick: [1_000_003] }];

export default hardInputs;
