// Rows on which every state is worth −1, or every state 0: a memo that takes
// that value for "unsolved" remembers nothing.
import type { Args } from '../../input/input.ts';

function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

const hardInputs: Args[] = [100, 100_000].flatMap((length) => [
  [[-1, -1, ...zeros(length - 3), 1]],
  [zeros(length)],
]);

export default hardInputs;
