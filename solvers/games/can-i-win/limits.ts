import { numbers } from '../../input/shapes.ts';

/** LeetCode's own: each number more doubles the work. */
export const input = numbers(
  'number',
  { name: 'maxChoosableInteger', minValue: 1, maxValue: 20, friendly: [5, 7] },
  { name: 'desiredTotal', minValue: 0, maxValue: 300, friendly: [9, 15] },
);
