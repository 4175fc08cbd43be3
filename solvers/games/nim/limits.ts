import { MAX_TOTAL } from '../../input/check.ts';
import type { ListParameter } from '../../input/input.ts';

export const limits: ListParameter = {
  name: 'heaps',
  item: 'heap',
  minLength: 1,
  maxLength: 10_000,
  minValue: 1,
  maxValue: MAX_TOTAL,
};
