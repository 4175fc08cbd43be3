import { MAX_TOTAL } from '../../input/check.ts';
import type { ListParameter } from '../../input/input.ts';

export const limits: ListParameter = {
  name: 'stones',
  item: 'stone',
  minLength: 2,
  maxLength: 1_000_000,
  minValue: -MAX_TOTAL,
  maxValue: MAX_TOTAL,
};
