// A floor (the value at which the best move so far starts) shows down to −999,999,999, on the
// judge's own row of the least value. A lower one is harmless: the player to move can merge
// everything, and no row adds up to less than −1,000,000,000.
import type { TimedPair } from '../../core/exam.ts';
import { randomRow, seededRandom } from '../../core/random.ts';
import { split } from '../../core/split.ts';
import type { Args } from '../../input/input.ts';

const MAX = 10_000;
const MAX_LENGTH = 100_000;

/** A memo that forgets this many positions in a row makes billions of calls. */
const STRETCH = 100;

function zeros(count: number): number[] {
  return new Array<number>(Math.max(count, 0)).fill(0);
}

/**
 * Rows on which every position's lead is the sentinel, or minus the sentinel. One table is then
 * exponential. With a table of Alice's lead for each player, one holds the lead and the other minus
 * the lead. So only one forgets, which is quadratic and takes the full size to show. A lead below
 * −10,000 cannot repeat: with three stones or more, the player to move can merge all but the last.
 */
export function againstSentinel(sentinel: number): Args[] {
  if (sentinel > MAX * MAX_LENGTH) return [];
  // With no negative stones, the player to move merges them all.
  const parts = split(sentinel, MAX);
  const ahead = (length: number): Args => [[...parts, ...zeros(length - parts.length)]];
  const behind: Args = [[-sentinel, -sentinel, ...zeros(STRETCH - 3), sentinel]];
  return [ahead(STRETCH), ...(sentinel <= MAX ? [behind] : []), ahead(MAX_LENGTH)];
}

function anyRow(length: number): Args {
  return [randomRow(seededRandom(length), length, -MAX, MAX)];
}

/** Against trying every merge from every position. */
export const timedPairs: TimedPair[] = [
  { args: anyRow(MAX_LENGTH), yardstick: anyRow(MAX_LENGTH / 8) },
];

const hardInputs: Args[] = [];

export default hardInputs;
