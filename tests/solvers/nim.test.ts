import { expect, test } from 'vitest';
import { isAllowedOnLeetCode } from '../../solvers/core/problem.ts';
import { nimGame, nimWins } from '../../solvers/index.ts';
import { isAllowed } from '../../solvers/input/check.ts';
import { findProblem } from '../../src/catalog/problems.ts';
import { entryName } from '../../src/judge/entry-name.ts';

const nim = findProblem('1908');

test.each(['nimGame', 'nimWins'])('a solution to 1908 may be called %s', (name) => {
  expect(entryName(nim, `bool ${name}(vector<int>& piles) {`)).toBe(name);
});

test('the package has both names', () => {
  expect([nimGame([1, 2, 3]), nimWins([1, 2])]).toEqual([false, true]);
});

test('the judge goes past LeetCode’s 7 piles of 7, and knows when it has', () => {
  const inputs = [Array(7).fill(7), Array(8).fill(1), [8], Array(1_000).fill(1_000_000)];
  expect(inputs.every((heaps) => isAllowed(nim.official, [heaps]))).toBe(true);
  expect(inputs.filter((heaps) => isAllowedOnLeetCode(nim, [heaps]))).toEqual([inputs[0]]);
});
