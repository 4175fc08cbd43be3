// Random rows keep every value small, and seldom repeat one. These do neither.
import type { TimedPair } from '../../core/exam.ts';
import { randomRow, seededRandom } from '../../core/random.ts';
import { split } from '../../core/split.ts';
import type { Args } from '../../input/input.ts';

const MAX = 1000;
const MAX_LENGTH = 50_000;

/** A memo that forgets this many positions in a row makes billions of calls. */
const STRETCH = 90;

function repeat(times: number, block: number[]): number[] {
  return Array.from({ length: times }, () => block).flat();
}

/**
 * Blocks of four that cost the player to move this much lead. Whatever that player takes
 * from a block, the opponent takes the rest.
 */
function losing(lead: number): number[] {
  return split(lead, 2 * MAX).flatMap((part) => [-Math.ceil(part / 2), 0, 0, Math.floor(part / 2)]);
}

/** Blocks that win 4,000 each for a player to move who has more than that to lose behind them. */
function gaining(blocks: number): number[] {
  return repeat(blocks, [MAX, MAX, MAX, -MAX]);
}

/** Ends level, so that a lead clipped on the way changes the winner. */
function swing(blocks: number): number[] {
  return [...gaining(blocks), ...losing(4 * MAX * blocks)];
}

/** Pairs that cost each player this much. */
function sinking(total: number): number[] {
  return split(total, MAX).flatMap((part) => [-part, -part]);
}

/** Blocks of six that give each player this much. */
function rising(total: number): number[] {
  return split(total, 3 * MAX).flatMap((part) => {
    const turn = [...split(part, MAX), 0, 0].slice(0, 3);
    return [...turn, ...turn];
  });
}

/** Every position has this lead, which is below zero. */
function steady(lead: number): number[] {
  return [...repeat(STRETCH - 1, [2 * lead]), lead];
}

/**
 * Rows with a long stretch of positions whose lead or total is the sentinel, or minus the sentinel.
 *
 * A memo is exponential only if two moves from such a position lead to others. For a lead of −s
 * that needs s ≤ 500, since the stones between two of them add up to −2s or less. Up to 1,000 every
 * second position can have that lead, which is quadratic. Past 1,000 no move joins two: three
 * stones that low would make taking one or two of them better.
 */
export function againstSentinel(sentinel: number): Args[] {
  // Each way of reaching the sentinel takes two stones for each 1,000.
  if (2 * sentinel > MAX * MAX_LENGTH) return [];
  const rows = [losing, sinking, rising].map((reach) => [
    ...repeat(STRETCH, [0]),
    ...reach(sentinel),
  ]);
  if (2 * sentinel <= MAX) rows.push(steady(-sentinel));
  else if (sentinel <= MAX) rows.push(repeat(MAX_LENGTH, [-sentinel]));
  return rows.map((row) => [row]);
}

function anyRow(length: number): Args {
  return [randomRow(seededRandom(length), length, -MAX, MAX)];
}

/** Against adding up the rest of the row at every position. */
export const timedPairs: TimedPair[] = [
  { args: anyRow(MAX_LENGTH), yardstick: anyRow(MAX_LENGTH / 8) },
];

/**
 * Against a floor: the value at which the best move so far starts. The lead falls to −16,667,000,
 * and no lower one can change the winner. Compare taking one stone with taking three: the player
 * to move loses at most 2,000 for each four stones, and 1,000 on the last one to three. So a lower
 * lead needs 33,336 stones, and the 16,664 in front of them win back at most 1,000 each.
 *
 * A floor on a total shows on the judge's own row of the least value. It is harmless from
 * −25,000,000, since a player who takes one stone a turn takes at most 25,000.
 */
const deepestSwing = [...gaining(4166), ...losing(16_666_000), -MAX];

const hardRows: number[][] = [
  ...[3, 10, 80, 400].map(swing),
  // With either opening alone, some floor gives the right winner by chance.
  [-MAX, ...deepestSwing],
  [-MAX, -MAX, -MAX, ...deepestSwing],
];

export default hardRows.map((row): Args => [row]);
