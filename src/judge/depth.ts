// Whether a browser's stack is all that stands between a recursion and the largest inputs.
import type { Problem } from '../../solvers/core/problem.ts';
import type { Args } from '../../solvers/input/input.ts';
import { splitLines } from './repair/apply.ts';
import { probe } from './repair/probe.ts';
import { timeLimit } from './time-limit.ts';
import type { Runner } from './types.ts';

/** Every browser's stack lasts on an input of this size. */
export const SHALLOW = 100;

/** Far more than a right recursion takes on the largest input of any game where it is counted. */
export const STEPS_AT_MOST = 20_000_000;

/** Code that is quick on a tenth of the maximum size is not counted. */
const UNCHECKED_RATIO = 10;

/**
 * The largest inputs cannot be run, so this counts the steps on those that were. It is true if,
 * at as many steps for each item, the largest would take too many.
 */
export async function growsTooFast(
  problem: Problem,
  runner: Runner,
  largestPassed: Args,
): Promise<boolean> {
  const { size, maxSize } = problem.official;
  const ratio = maxSize / size(largestPassed);
  if (!runner.sift || ratio <= UNCHECKED_RATIO) return false;
  const { returned } = await runner.sift({
    edits: [{ line: 1, replacement: splitLines(runner.source)[0] }],
    probes: [probe(problem, largestPassed, Math.ceil(STEPS_AT_MOST / ratio))],
    patienceMs: timeLimit(runner.language),
  });
  return returned[0] === 'unfinished';
}
