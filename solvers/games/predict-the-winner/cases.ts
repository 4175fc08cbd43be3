// Random rows keep every lead small. On these, best play passes through a lead
// of forty million and then gives it up, so that a value clipped or rounded on
// the way changes the winner.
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

/** Rows of numbers near 0 or near the limit, which Alice ties or loses by one. */
function closeRows(length: number): number[][] {
  const random = seededRandom(length);
  const draw = (): number[] =>
    randomRow(random, length, -3, 2).map((value) => (value < 0 ? MAX + 1 + value : value));
  return Array.from({ length: 1_000 }, draw).filter((row) => [0, -1].includes(eitherEndLead(row)));
}

const hardRows: number[][] = [
  ...[0, 1, 3].flatMap((dent) => [0, 1, 2].map((middle) => swing(dent, middle))),
  ...[7, 9, 11].flatMap(closeRows),
  // Alice, then Bob, gets as far ahead as one can who goes on to lose.
  [...pairs(4, MAX, 0), ...pairs(5, 0, MAX), 0],
  [...pairs(5, 0, MAX), ...pairs(5, MAX, 0)],
];

export default hardRows.map((row): Args => [row]);
