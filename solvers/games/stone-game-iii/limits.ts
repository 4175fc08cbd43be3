import { MAX_TOTAL } from '../../input/check.ts';
import type { Limits } from '../../core/problem.ts';

export const item = 'stone';

export const limits: Limits = {
  minLength: 1,
  maxLength: 1_000_000,
  minValue: -MAX_TOTAL,
  maxValue: MAX_TOTAL,
};
