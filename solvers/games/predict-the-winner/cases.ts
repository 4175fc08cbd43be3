// Random rows keep every lead small. On these, best play passes through a lead
// of forty million and then gives it up, so that a value clipped or rounded on
// the way changes the winner.
//
// A floor (the value at which the best move so far starts) below −40,000,000 is
// harmless. It lets a player who is ahead stop at that loss, which changes the
// winner only if their lead so far covers it and best play would cost them more.
// A round moves the lead by at most 10,000,000, so those two stretches meet after
// 4 rounds. No sentinel matters: even with no memo, 20 numbers are quick.
import { eitherEndLead } from '../../core/either-end-play.ts';
import { randomRow, seededRandom } from '../../core/random.ts';
import type { Args } from '../../input/input.ts';

const MAX = 10_000_000;

function swing(dent: number, middle: number): number[] {
  const front = [0, MAX, 0, MAX, 0, MAX - dent, 0, 0, MAX, 0];
  return [...front, middle, 0, MAX, 0, MAX, 0, MAX, 0, MAX];
}

function pairs(count: number, first: number, second: number): number[] {
  return Array.from({ length: count }, () => [first, second]).flat();
}

/** Rows of numbers near 0 or near the largest, which Alice ties or loses by one. */
function closeRows(length: number): number[][] {
  const random = seededRandom(length);
  const draw = (): number[] =>
    randomRow(random, length, -3, 2).map((value) => (value < 0 ? MAX + 1 + value : value));
  return Array.from({ length: 1_000 }, draw).filter((row) => [0, -1].includes(eitherEndLead(row)));
}

const hardRows: number[][] = [
  ...[0, 1, 3].flatMap((dent) => [0, 1, 2].map((middle) => swing(dent, middle))),
  ...[7, 9, 11].flatMap(closeRows),
  // Found by search: looking 12, 14 or 16 moves ahead is not enough.
  [0, 3, 3, 3, 1, 0, 3, 1, 2, 3, 3, 2, 1, 3, 1, 3, 3, 1, 3],
  // Alice, then Bob, gets as far ahead as one can who goes on to lose.
  [...pairs(4, MAX, 0), ...pairs(5, 0, MAX), 0],
  [...pairs(5, 0, MAX), ...pairs(5, MAX, 0)],
];

export default hardRows.map((row): Args => [row]);
