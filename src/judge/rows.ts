// Rows as raw material for cases and for shrinking.
import type { Limits, Problem } from '../../solvers/core/problem.ts';
import type { Row } from './types.ts';

export function isWithin(limits: Limits, row: Row): boolean {
  return (
    row.length >= limits.minLength &&
    row.length <= limits.maxLength &&
    row.every((value) => value >= limits.minValue && value <= limits.maxValue) &&
    !limits.condition?.(row)
  );
}

/** The row if it is within the limits, or else a near neighbour that is, or else nothing. */
export function fit(limits: Limits, row: Row): Row[] {
  if (isWithin(limits, row)) return [row];
  for (const base of [row, row.slice(0, -1)]) {
    for (const change of [0, 1, -1]) {
      const neighbour = base.map((value, i) => (i === 0 ? value + change : value));
      if (isWithin(limits, neighbour)) return [neighbour];
    }
  }
  return [];
}

/** The allowed value nearest to `value`. */
export function clamp({ minValue, maxValue }: Limits, value: number): number {
  // Adding zero turns −0 into 0.
  return Math.min(Math.max(value, minValue), maxValue) + 0;
}

export function repeatTo(length: number, pattern: Row): Row {
  return Array.from({ length }, (_, i) => pattern[i % pattern.length]);
}

/** Every row of these values, shortest first. */
export function everyRow(values: Row, longest: number): Row[] {
  const byLength: Row[][] = [[[]]];
  for (let length = 1; length <= longest; length++) {
    byLength.push(byLength[length - 1].flatMap((row) => values.map((value) => [...row, value])));
  }
  return byLength.slice(1).flat();
}

/** Orders rows as a reader would like them: shorter first, then with smaller numbers. */
export function bySimplicity(a: Row, b: Row): number {
  const size = (row: Row): number => row.reduce((sum, value) => sum + Math.abs(value), 0);
  return a.length - b.length || size(a) - size(b);
}

/**
 * A winner's name hides most errors in the score. This moves the row's first value to where the
 * answer changes, so that the smallest error shows, and gives the rows on and around that point.
 */
export function onKnifeEdge({ official, signature, solve }: Problem, row: Row): Row[] {
  if (signature.returns === 'int' || official.condition) return [row];
  const startingWith = (value: number): Row => [clamp(official, value), ...row.slice(1)];
  let { minValue: low, maxValue: high } = official;
  const lowAnswer = solve(startingWith(low));
  if (solve(startingWith(high)) === lowAnswer) return [row];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (solve(startingWith(middle)) === lowAnswer) low = middle;
    else high = middle;
  }
  return [high, low, high + 1].map(startingWith);
}
