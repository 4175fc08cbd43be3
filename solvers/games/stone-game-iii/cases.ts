// Random rows keep every value small, and seldom repeat one. These do neither.
import type { Args } from '../../input/input.ts';

const MAX = 1000;

/** A memo that forgets this many positions in a row makes billions of calls. */
const STRETCH = 100;

function repeat(times: number, block: number[]): number[] {
  return Array.from({ length: times }, () => block).flat();
}

/** Parts that add up to `amount`, none of them above `most`. */
function split(amount: number, most: number): number[] {
  return Array.from({ length: Math.ceil(amount / most) }, (_, index) =>
    Math.min(most, amount - index * most),
  );
}

/**
 * Blocks of four that cost the mover this much lead. Whatever the mover takes
 * from a block, the opponent takes the rest.
 */
function losing(lead: number): number[] {
  return split(lead, 2 * MAX).flatMap((part) => [
    -Math.ceil(part / 2),
    0,
    0,
    Math.floor(part / 2),
  ]);
}

/** Blocks that win 4,000 each for a mover who has more than that to lose behind them. */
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

/** Goes to each level in turn from the row's end, and stays there over a stretch of zeros. */
function terraces(
  levels: number[],
  step: (amount: number) => number[],
): number[] {
  return levels
    .map((level, index) => level - (levels[index - 1] ?? 0))
    .toReversed()
    .flatMap((amount) => [...repeat(STRETCH, [0]), ...step(amount)]);
}

/** Every position has this lead, which is below zero. */
function steady(lead: number): number[] {
  return [...repeat(STRETCH - 1, [2 * lead]), lead];
}

/** The sizes of the numbers with which people mark a position as unsolved. */
const SMALL_MARKS = [1, 2];
const LARGE_MARKS = [1000, 1001, 1e4, 1e5, 1e6];

/** It falls to −16,667,000. No lower lead can change the winner of an official row. */
const deepestSwing = [...gaining(4166), ...losing(16_666_000), -MAX];

const hardRows: number[][] = [
  ...[3, 10, 80, 400].map(swing),
  // With either opening alone, some floor gives the right winner by chance.
  [-MAX, ...deepestSwing],
  [-MAX, -MAX, -MAX, ...deepestSwing],
  // Long stretches of one value, which a memo may take for "unsolved".
  ...SMALL_MARKS.map((mark) => steady(-mark)),
  terraces(SMALL_MARKS, losing),
  terraces(LARGE_MARKS, losing),
  terraces(SMALL_MARKS, sinking),
  terraces(LARGE_MARKS, sinking),
];

export default hardRows.map((row): Args => [row]);
