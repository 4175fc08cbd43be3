import { defineProblem } from '../../core/problem.ts';
import { oneList } from '../../input/shapes.ts';
import { predictTheWinner as bruteForce } from './listings/brute-force.ts';
import { bestLine, predictTheWinner } from './fastest.ts';
import { limits } from './limits.ts';
import { predictTheWinner as memo } from './listings/memo.ts';
import { predictTheWinner as oneRow } from './listings/one-row.ts';
import { recurrence, rules } from './rules.ts';
import { predictTheWinner as table } from './listings/table.ts';

export default defineProblem<[number[]]>({
  slug: 'predict-the-winner',
  id: 'predict-the-winner',
  leetcode: 486,
  title: 'Predict the Winner',
  lesson: 'stone-game-i',
  signature: {
    name: 'predictTheWinner',
    formerName: 'PredictTheWinner',
    returns: 'boolean',
  },
  official: oneList({
    ...limits,
    maxLength: 20,
    minValue: 0,
    maxValue: 10_000_000,
  }),
  limits: oneList(limits),
  searchSize: 100,
  examples: [[[1, 5, 2]], [[1, 5, 233, 7]]],
  approaches: [
    {
      id: 'brute-force',
      title: 'Brute force',
      time: 'O(2ⁿ)',
      space: 'O(n)',
      maxSize: 22,
      fallsShort: 'exponential',
      work: { unit: 'calls' },
      solve: bruteForce,
    },
    {
      id: 'memo',
      title: 'Memo',
      time: 'O(n²)',
      space: 'O(n²)',
      maxSize: 1_000,
      work: { unit: 'calls' },
      solve: memo,
    },
    {
      id: 'table',
      title: 'Table',
      time: 'O(n²)',
      space: 'O(n²)',
      maxSize: 1_000,
      work: { unit: 'cells', lines: ['dp[left][left] =', 'dp[left][right] ='] },
      solve: table,
    },
    {
      id: 'one-row',
      title: 'One row',
      time: 'O(n²)',
      space: 'O(n)',
      maxSize: 2_000,
      work: { unit: 'cells', lines: ['dp[left] ='] },
      solve: oneRow,
    },
  ],
  rules,
  recurrence,
  answerFrom: ({ alice, bob }) => alice >= bob,
  fastest: predictTheWinner,
  bestPlay: bestLine,
});
