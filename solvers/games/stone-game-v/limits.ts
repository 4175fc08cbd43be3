import { MAX_TOTAL } from '../../input/check.ts';
import type { ListParameter } from '../../input/input.ts';

export const limits: ListParameter = {
  name: 'stoneValue',
  item: 'stone',
  minLength: 1,
  maxLength: 5_000,
  minValue: 1,
  maxValue: MAX_TOTAL,
};
