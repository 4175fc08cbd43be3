import { countOf, formatNumber } from './format.ts';
import type { Approach, Limits, Problem } from './problem.ts';

/** Input that cannot be solved. Its message is written for the person who gave it. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Keeps every sum and difference of scores within 32 bits, in all four languages. */
export const MAX_TOTAL = 1e9;

export function checkTotal(row: readonly number[]): void {
  let total = 0;
  for (let i = 0; i < row.length; i++) {
    total += Math.abs(row[i]);
    if (total > MAX_TOTAL) {
      throw new InputError(
        `Item ${formatNumber(i + 1)} takes the row past the limit on the total: ignoring signs, ` +
          `the numbers may add up to ${formatNumber(MAX_TOTAL)} at most.`,
      );
    }
  }
}

/** Throws an InputError that names the first thing wrong with the row. */
export function checkRow(row: readonly number[], limits: Limits, item: string): void {
  if (row.length === 0) throw new InputError('Nothing to solve: give at least one number.');
  if (row.length < limits.minLength || row.length > limits.maxLength) {
    const bound =
      row.length < limits.minLength
        ? `at least ${formatNumber(limits.minLength)} are needed`
        : `the limit is ${formatNumber(limits.maxLength)}`;
    throw new InputError(`That is ${countOf(row.length, item)}, and ${bound}.`);
  }
  const refuse = (index: number, cause: string): never => {
    throw new InputError(`Item ${formatNumber(index + 1)}, ${row[index]}, ${cause}.`);
  };
  for (let i = 0; i < row.length; i++) {
    if (!Number.isInteger(row[i])) refuse(i, 'is not a whole number');
  }
  checkTotal(row);
  row.forEach((value, i) => {
    if (value < 0 && limits.minValue >= 0) refuse(i, `is negative, which a ${item} cannot be`);
    if (value < limits.minValue) refuse(i, `is below ${formatNumber(limits.minValue)}`);
    if (value > limits.maxValue) refuse(i, `is above ${formatNumber(limits.maxValue)}`);
  });
  const fault = limits.condition?.(row);
  if (fault) throw new InputError(fault);
}

/** Refuses a row that is too long for the approach, and names one that can take it. */
export function checkApproach(problem: Problem, approach: Approach, length: number): void {
  if (length <= approach.maxLength) return;
  const able = problem.approaches.find(({ maxLength }) => length <= maxLength);
  throw new InputError(
    `${approach.title} takes at most ${countOf(approach.maxLength, problem.item)}, and this row ` +
      `has ${formatNumber(length)}. ${able?.title ?? 'The fastest solver'} can take it.`,
  );
}
