// Random rows keep every lead small. On these, best play passes through a lead
// of forty million and then gives it up, so that a value clipped or rounded on
// the way changes the winner.
import type { Args } from '../../input/input.ts';

const MAX = 10_000_000;

function swing(dent: number, middle: number): number[] {
  const front = [0, MAX, 0, MAX, 0, MAX - dent, 0, 0, MAX, 0];
  return [...front, middle, 0, MAX, 0, MAX, 0, MAX, 0, MAX];
}

function pairs(count: number, first: number, second: number): number[] {
  return Array.from({ length: count }, () => [first, second]).flat();
}

const hardRows: number[][] = [
  ...[0, 1, 3].flatMap((dent) =>
    [0, 1, 2].map((middle) => swing(dent, middle)),
  ),
  // Alice, then Bob, gets as far ahead as one can who goes on to lose.
  [...pairs(4, MAX, 0), ...pairs(5, 0, MAX), 0],
  [...pairs(5, 0, MAX), ...pairs(5, MAX, 0)],
];

export default hardRows.map((row): Args => [row]);
