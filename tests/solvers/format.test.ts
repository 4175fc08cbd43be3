import { expect, test } from 'vitest';
import { formatNumber } from '../../solvers/core/format.ts';

test.each([
  [-0, '0'],
  [999, '999'],
  [-1000, '−1,000'],
  [-100_000, '−100,000'],
  [1_234_567.1234, '1,234,567.1234'],
  [-Infinity, '−∞'],
  [4.06e29, '4.1 × 10²⁹'],
])('%d is written %s', (value, text) => expect(formatNumber(value)).toBe(text));
