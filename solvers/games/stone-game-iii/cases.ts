// Random rows keep every value small, and seldom repeat one. These do neither.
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
 * Blocks of four that cost the mover this much lead. Whatever the mover takes
 * from a block, the opponent takes the rest.
 */
function losing(lead: number): number[] {
  return split(lead, 2 * MAX).flatMap((part) => [-Math.ceil(part / 2), 0, 0, Math.floor(part / 2)]);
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

/** Rows with a long stretch of positions whose lead or total is the sentinel, or minus the sentinel. */
export function againstSentinel(sentinel: number): Args[] {
  // Each way of reaching the sentinel takes two stones for each 1,000.
  if (2 * sentinel > MAX * MAX_LENGTH) return [];
  const rows = [losing, sinking, rising].map((reach) => [
    ...repeat(STRETCH, [0]),
    ...reach(sentinel),
  ]);
  if (2 * sentinel <= MAX) rows.push(steady(-sentinel));
  return rows.map((row) => [row]);
}

/** It falls to −16,667,000. No lower lead can change the winner of an official row. */
const deepestSwing = [...gaining(4166), ...losing(16_666_000), -MAX];

const hardRows: number[][] = [
  ...[3, 10, 80, 400].map(swing),
  // With either opening alone, some floor gives the right winner by chance.
  [-MAX, ...deepestSwing],
  [-MAX, -MAX, -MAX, ...deepestSwing],
];

export default hardRows.map((row): Args => [row]);
