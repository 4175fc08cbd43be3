// What holds for an input of any shape.
import { isAllowed } from '../../solvers/input/check.ts';
import type { Args, Input } from '../../solvers/input/input.ts';

/** The input if it is within the constraints, or else a near neighbour that is, or else nothing. */
export function fit(official: Input, args: Args): Args[] {
  if (isAllowed(official, args)) return [args];
  // Only a list has conditions that a small change can meet.
  const [row] = args;
  if (typeof row === 'number' || args.length > 1 || row.length === 0) return [];
  for (const base of [row, row.slice(0, -1)]) {
    for (const change of [0, 1, -1]) {
      const neighbour = [base.map((value, i) => (i === 0 ? value + change : value))];
      if (isAllowed(official, neighbour)) return [neighbour];
    }
  }
  return [];
}

export function countNumbers(args: Args): number {
  return args.reduce<number>(
    (sum, given) => sum + (typeof given === 'number' ? 1 : given.length),
    0,
  );
}

function magnitude(values: Args): number {
  return values.reduce<number>(
    (sum, value) => sum + (typeof value === 'number' ? Math.abs(value) : magnitude(value)),
    0,
  );
}

/** Orders inputs as a reader would like them: fewer numbers first, then smaller ones. */
export function bySimplicity(a: Args, b: Args): number {
  return countNumbers(a) - countNumbers(b) || magnitude(a) - magnitude(b);
}

/** For code that may change a list, which other inputs may share. */
export function copyOf(args: Args): Args {
  return args.map((given) => (typeof given === 'number' ? given : [...given]));
}
