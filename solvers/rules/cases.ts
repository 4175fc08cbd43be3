// Rows on which a memo is exponential if it takes 0 or −1 for "unsolved".
import type { Args } from '../input/input.ts';
import { judgedInput, LARGEST_JUDGED_VALUE } from './limits.ts';
import { countsUpTo, type Rules } from './rules.ts';
import { solveRow } from './solve-row.ts';

/** Long enough for billions of calls, and short enough to cost a sound memo little. */
const LONGEST = 200;

/** Played from the front, what is left of it is worth −1 to a player who may make any move. */
function alwaysMinusOne(rules: Rules, length: number): number[] {
  const [fewest] = countsUpTo(rules, length);
  const row = new Array<number>(fewest - 1).fill(0);
  while (row.length < length) {
    // Every move takes the first stone, so that stone can set the value.
    const stone = -1 - solveRow({ ...rules, from: 'front' }, [0, ...row]).answer;
    // Under some twists the stones would grow without end.
    row.unshift(Math.abs(stone) <= LARGEST_JUDGED_VALUE ? stone : 0);
  }
  return row;
}

export function hardInputsOf(rules: Rules): Args[] {
  if (rules.from === 'heap') return [];
  const length = Math.min(judgedInput(rules).maxSize, LONGEST);
  const steady = alwaysMinusOne(rules, length);
  const half = steady.slice(length / 2);
  const fromBothEnds = [[...half, ...half.toReversed().slice(1)], steady.map(() => -1)];
  const rows = [steady.map(() => 0), steady, ...(rules.from === 'ends' ? fromBothEnds : [])];
  return rows.map((row) => [row]);
}
