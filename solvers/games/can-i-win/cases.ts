import type { TimedPair } from '../../core/exam.ts';
import type { Args } from '../../input/input.ts';

/**
 * Against a memo that stores only losses. Every game here is a loss, so no order of moves is lucky.
 * The second pair is timed once the first has warmed up the code.
 *
 *                  moves tried, `args` over `yardstick`
 *   order          full memo     only losses
 *   largest first  2.4 and 5.4   94 and 16
 *   smallest first 1.5 and 5.8    5 and 62
 */
export const timedPairs: TimedPair[] = [
  { args: [20, 168], yardstick: [20, 105] },
  { args: [20, 158], yardstick: [20, 196] },
];

const hardInputs: Args[] = [
  // A long game.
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
