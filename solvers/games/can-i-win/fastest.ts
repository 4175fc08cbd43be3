// The package's solver. O(2^m m) time, and one byte a set.
// The memo holds a winning number for each set of used ones, so the line of play is read from it.
import type { Action } from '../../core/game.ts';
import { turnsOf, type Line } from '../../core/line.ts';
import { input } from './limits.ts';

const UNSOLVED = 0;
const LOST = -1;

/** Gives a number that wins from a set of used ones, or LOST. */
type Picker = (used: number, needed: number) => number;

function picker(highest: number): Picker {
  const picks = new Int8Array(1 << highest);
  const all = picks.length - 1;

  function search(used: number, needed: number): number {
    const largest = 32 - Math.clz32(all & ~used);
    if (largest >= needed) return largest;
    for (let k = 1; k <= largest; k++) {
      const after = used | (1 << (k - 1));
      if (after !== used && pick(after, needed - k) === LOST) return k;
    }
    return LOST;
  }

  function pick(used: number, needed: number): number {
    if (picks[used] === UNSOLVED) picks[used] = search(used, needed);
    return picks[used];
  }

  return pick;
}

export function isInReach(highest: number, target: number): boolean {
  return (highest * (highest + 1)) / 2 >= target;
}

/** Whether Alice can be first to reach the total. Throws an InputError for bad arguments. */
export function canIWin(maxChoosableInteger: number, desiredTotal: number): boolean {
  input.check([maxChoosableInteger, desiredTotal]);
  if (!isInReach(maxChoosableInteger, desiredTotal)) return false;
  return picker(maxChoosableInteger)(0, desiredTotal) !== LOST;
}

/** Picks the least number that wins, as the listings do, or else the least that is left. */
export function bestLine(highest: number, target: number): Line {
  input.check([highest, target]);
  if (!isInReach(highest, target)) return { turns: [] };
  const pick = picker(highest);
  const numbers = Array.from({ length: highest }, (_, i) => i + 1);
  const actions: Action[] = [];
  for (let used = 0, needed = target; needed > 0;) {
    const left = numbers.filter((k) => !(used & (1 << (k - 1))));
    const wins = (k: number): boolean =>
      k >= needed || pick(used | (1 << (k - 1)), needed - k) === LOST;
    const k = left.find(wins) ?? left[0];
    actions.push({ touches: { from: k - 1, to: k }, points: 0 });
    used |= 1 << (k - 1);
    needed -= k;
  }
  return { turns: turnsOf(actions) };
}
