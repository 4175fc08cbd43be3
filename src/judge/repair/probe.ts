import type { Problem } from '../../../solvers/core/problem.ts';
import type { Args } from '../../../solvers/input/input.ts';
import { expectedOn } from '../attempt.ts';
import type { Probe } from '../types.ts';

const DEEPEST = 400_000;

export function probe(problem: Problem, args: Args, steps: number): Probe {
  const depth = Math.min(100 + 6 * problem.official.size(args), DEEPEST);
  return { args, expected: expectedOn(problem, args), steps, depth };
}
