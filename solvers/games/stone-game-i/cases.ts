// Alice always wins, so only a wrong value on the way can show. On this row she
// must first fall as far behind as she can and still catch up, which catches a
// floor (the value at which the best move so far starts) down to −61,875. A lower
// one is harmless, by the reasoning in Predict the Winner's cases with 124 rounds.
//
// 0 and −1 are safe sentinels. Every move scores, so a position and the next
// cannot both have a lead of 0 or below, and no total is negative.
import { sumOf } from '../../core/picture.ts';
import { randomRow, seededRandom } from '../../core/random.ts';
import type { Args } from '../../input/input.ts';

const FULL = 500;
const PAIRS = 125;

const half = Array.from({ length: PAIRS }, () => [1, FULL]).flat();
const comeback = [...half, ...half.toReversed()];
// The total must be odd.
comeback[half.length]--;

const hardRows: number[][] = [comeback];

const random = seededRandom(1);

/** With an odd number of piles Alice can lose. An odd total still rules out a tie. */
export const beyondLimits: Args[] = Array.from({ length: 200 }, (_, turn) =>
  randomRow(random, 3 + 2 * (turn % 3), 1, 20),
)
  .filter((row) => sumOf(row) % 2 === 1)
  .map((row) => [row]);

export default hardRows.map((row): Args => [row]);
