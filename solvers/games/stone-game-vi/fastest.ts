// The package's solver. O(n) time, O(1) space; the line of play needs a sort.
// Stones are taken in order of their combined value a + b, so it counts the stones of each one.
import { turnsOf, type Line } from '../../core/line.ts';
import { stoneGameVI as byCounting } from './listings/counting.ts';
import { input } from './limits.ts';

/** 1, 0 or −1 as Alice wins, ties or loses. Throws an InputError for bad lists. */
export function stoneGameVI(aliceValues: ArrayLike<number>, bobValues: ArrayLike<number>): number {
  input.check([aliceValues, bobValues]);
  return byCounting(aliceValues as number[], bobValues as number[]);
}

export function bestLine(aliceValues: ArrayLike<number>, bobValues: ArrayLike<number>): Line {
  input.check([aliceValues, bobValues]);
  const combined = Array.from(aliceValues, (value, i) => value + bobValues[i]);
  const order = [...combined.keys()].sort((i, j) => combined[j] - combined[i]);
  const actions = order.map((from, turn) => ({
    touches: { from, to: from + 1 },
    points: turn % 2 === 0 ? aliceValues[from] : bobValues[from],
  }));
  return { turns: turnsOf(actions) };
}
