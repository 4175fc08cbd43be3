import type { Args } from '../../input/input.ts';

// Each remainder, just below where a float and then an int run out.
const hardInputs: Args[] = [2 ** 24 + 4, 2 ** 31 - 1].flatMap((top) =>
  [3, 2, 1, 0].map((less) => [top - less]),
);

export default hardInputs;
