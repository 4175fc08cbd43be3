import { MAX_TOTAL } from '../../input/check.ts';
import type { Limits } from '../../core/problem.ts';

export const item = 'number';

export const limits: Limits = {
  minLength: 1,
  maxLength: 10_000,
  minValue: 0,
  maxValue: MAX_TOTAL,
};
