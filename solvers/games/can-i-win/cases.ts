import type { Args } from '../../input/input.ts';

const hardInputs: Args[] = [
  // Long games, on which a memo that forgets some results is far too slow.
  [20, 152],
  [20, 189],
  // A total that needs every number, and one just out of reach.
  [19, 190],
  [19, 191],
  [20, 210],
  [20, 211],
];

/** A long game is millions of calls, which takes Python seconds. */
export const allowance = 3;

export default hardInputs;
