// The general solver for a heap. Under every twist, if any count of a set is allowed then the set's
// least or greatest is. So a heap needs only its least and greatest winning counts, and no table
// by last count.
import type { Action } from '../core/game.ts';
import { turnsOf, type Line } from '../core/line.ts';
import { allows, countsUpTo, NO_LAST, type Rules } from './rules.ts';

export interface SolvedHeaps {
  largest: number;
  wins(n: number): boolean;
  bestLine(n: number): Line;
}

/** Solves every heap up to `largest`. */
export function solveHeaps(rules: Rules, largest: number): SolvedHeaps {
  const counts = countsUpTo(rules, largest);
  // By heap. 0 means that there is no such count.
  const [leastWinning, greatestWinning, greatestFitting] = [0, 1, 2].map(
    () => new Int32Array(largest + 1),
  );

  function allowedOf(least: number, greatest: number, last: number): number {
    if (greatest === 0) return 0;
    if (allows(rules.twist, last, least)) return least;
    return allows(rules.twist, last, greatest) ? greatest : 0;
  }

  const winningCount = (left: number, last: number): number =>
    allowedOf(leastWinning[left], greatestWinning[left], last);
  const legalCount = (left: number, last: number): number =>
    allowedOf(counts[0], greatestFitting[left], last);
  const isStuckAWin = rules.win === 'not-last';
  const wins = (left: number, last: number): boolean =>
    winningCount(left, last) > 0 || (isStuckAWin && legalCount(left, last) === 0);

  let fitting = 0;
  for (let left = 1; left <= largest; left++) {
    if (counts[fitting] === left) fitting++;
    if (fitting === 0) continue;
    greatestFitting[left] = counts[fitting - 1];
    let [low, high] = [0, fitting - 1];
    while (low <= high && wins(left - counts[low], counts[low])) low++;
    if (low > high) continue;
    while (wins(left - counts[high], counts[high])) high--;
    leastWinning[left] = counts[low];
    greatestWinning[left] = counts[high];
  }

  function bestLine(n: number): Line {
    const actions: Action[] = [];
    for (let left = n, last = NO_LAST; ; left -= last) {
      last = winningCount(left, last) || legalCount(left, last);
      if (last === 0) return { turns: turnsOf(actions) };
      actions.push({ touches: { from: left - last, to: left }, points: 0 });
    }
  }

  return { largest, wins: (n) => wins(n, NO_LAST), bestLine };
}
