import type { Limits } from '../../solvers/core/problem.ts';

export const LONGEST_ROW = 100;

export function boardLimits(limits: Limits): Limits {
  return { ...limits, maxLength: Math.min(limits.maxLength, LONGEST_ROW) };
}
