// No time limit parts slow code in a quick language from sound code in a slow one. So code is
// timed against itself, on a yardstick that only sound code finds about as hard.
import type { Problem } from '../../solvers/core/problem.ts';
import type { Args } from '../../solvers/input/input.ts';
import { formatArgs } from '../../solvers/input/written.ts';
import type { Failure } from './types.ts';

/** Between the five times of a right solution and the thirty of a `LongInput`'s mistake. */
const MOST_TIMES = 15;

/** A shorter call may have been held up by a collector or a compiler. */
const LEAST_MS = 250;

export function isOutOfProportion([yardstickMs, ms]: readonly number[] = []): boolean {
  return ms > LEAST_MS && ms > MOST_TIMES * yardstickMs;
}

export function proportionFailure({ official }: Problem, yardstick: Args): Failure {
  const message =
    `On this one it was right, but took over ${MOST_TIMES} times as long as on ` +
    `${formatArgs(official, yardstick)}. Solving each position once takes up to about five times as long.`;
  return { kind: 'too-slow', message };
}
