// The general solver for a row: one table, filled from the shortest stretches up.
import type { Action } from '../core/game.ts';
import { turnsOf, type Line } from '../core/line.ts';
import { allows, countsUpTo, NO_LAST, remembersLast, type Rules } from './rules.ts';

export interface SolvedRow {
  /** Alice's total minus Bob's. */
  answer: number;
  bestLine(): Line;
}

export function solveRow(rules: Rules, stones: readonly number[]): SolvedRow {
  const n = stones.length;
  const hasTwoEnds = rules.from === 'ends';
  // Wanting a low total is wanting a high one of the negated stones.
  const sign = rules.win === 'least' ? -1 : 1;
  const prefix = new Int32Array(n + 1);
  for (let i = 0; i < n; i++) prefix[i + 1] = prefix[i] + stones[i];

  // A stretch has a slot for each last count that matters. Slot 0 leaves every move open.
  const counts = countsUpTo(rules, n);
  const lasts = remembersLast(rules) ? [NO_LAST, ...counts] : [NO_LAST];
  const slotAfter = counts.map((count) => Math.max(0, lasts.indexOf(count)));
  const open = lasts.map((last) =>
    [...counts.keys()].filter((choice) => allows(rules.twist, last, counts[choice])),
  );
  const cellOf = (left: number, length: number): number =>
    lasts.length * (hasTwoEnds ? length * (n + 1) - (length * (length - 1)) / 2 + left : length);
  const leads = new Int32Array(cellOf(0, n) + lasts.length);

  function worth(left: number, length: number, choice: number, atRight: boolean): number {
    const count = counts[choice];
    const from = atRight ? left + length - count : left;
    const reply = leads[cellOf(atRight ? left : left + count, length - count) + slotAfter[choice]];
    return sign * (prefix[from + count] - prefix[from]) - reply;
  }

  const worths = new Float64Array(counts.length);
  function fill(left: number, length: number): void {
    let fitting = 0;
    for (; counts[fitting] <= length; fitting++) {
      const atLeft = worth(left, length, fitting, false);
      worths[fitting] = hasTwoEnds ? Math.max(atLeft, worth(left, length, fitting, true)) : atLeft;
    }
    const cell = cellOf(left, length);
    for (let slot = 0; slot < lasts.length; slot++) {
      let best = -Infinity;
      for (const choice of open[slot]) if (choice < fitting) best = Math.max(best, worths[choice]);
      if (best > -Infinity) leads[cell + slot] = best;
    }
  }

  for (let length = 1; length <= n; length++) {
    for (let left = hasTwoEnds ? 0 : n - length; left + length <= n; left++) fill(left, length);
  }

  function bestLine(): Line {
    const actions: Action[] = [];
    let [left, length, slot] = [0, n, 0];
    for (;;) {
      const lead = leads[cellOf(left, length) + slot];
      const isBest = (choice: number, atRight: boolean): boolean =>
        counts[choice] <= length && worth(left, length, choice, atRight) === lead;
      const choice = open[slot].find((it) => isBest(it, false) || (hasTwoEnds && isBest(it, true)));
      if (choice === undefined) return { turns: turnsOf(actions) };
      const count = counts[choice];
      const from = isBest(choice, false) ? left : left + length - count;
      const to = from + count;
      actions.push({ touches: { from, to }, points: prefix[to] - prefix[from] });
      if (from === left) left = to;
      length -= count;
      slot = slotAfter[choice];
    }
  }

  // "| 0" keeps a tie from being −0.
  return { answer: (sign * leads[cellOf(0, n)]) | 0, bestLine };
}
