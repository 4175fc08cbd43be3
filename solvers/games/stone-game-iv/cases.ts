// Nearly every large heap is a win, and most are easy ones. These are the
// losses, where every move must be tried, and the wins with the fewest ways.
import type { Args } from '../../input/input.ts';
import { winnerSquareGame } from './fastest.ts';

function winningMoves(n: number): number {
  let count = 0;
  for (let k = 1; k * k <= n; k++) {
    if (k * k === n || !winnerSquareGame(n - k * k)) count++;
  }
  return count;
}

function hardestUpTo(top: number): number[] {
  const heaps = Array.from({ length: 500 }, (_, below) => ({
    n: top - below,
    ways: winningMoves(top - below),
  })).sort((a, b) => a.ways - b.ways);
  const losses = heaps.filter(({ ways }) => ways === 0).slice(0, 3);
  const wins = heaps.filter(({ ways }) => ways > 0).slice(0, 3);
  return [...losses, ...wins].map(({ n }) => n);
}

/** Found by search: with the others, these catch every cap below 315². A higher one changes no answer. */
const AGAINST_CAPS = [98_892, 99_372];

const hardInputs: Args[] = [...[1_000, 10_000, 100_000].flatMap(hardestUpTo), ...AGAINST_CAPS].map(
  (n) => [n],
);

/** A table that tries every square makes twenty million steps, which takes Python seconds. */
export const allowance = 3;

export default hardInputs;
