import type { Problem } from '../../core/problem.ts';
import { predictTheWinner as bruteForce } from './brute-force.ts';
import { bestPlay, predictTheWinner } from './fastest.ts';
import { item, limits } from './limits.ts';
import { predictTheWinner as memo } from './memo.ts';
import { predictTheWinner as oneRow } from './one-row.ts';
import { rules } from './rules.ts';
import { predictTheWinner as table } from './table.ts';

const problem: Problem = {
  slug: 'predict-the-winner',
  id: 'predict-the-winner',
  leetcode: 486,
  title: 'Predict the Winner',
  lesson: 'stone-game-i',
  signature: {
    name: 'predictTheWinner',
    formerName: 'PredictTheWinner',
    parameter: 'nums',
    returns: 'boolean',
  },
  item,
  value: { symbol: 'd', meaning: 'lead' },
  official: { minLength: 1, maxLength: 20, minValue: 0, maxValue: 10_000_000 },
  limits,
  examples: [
    [1, 5, 2],
    [1, 5, 233, 7],
  ],
  approaches: [
    {
      id: 'brute-force',
      title: 'Brute force',
      time: 'O(2ⁿ)',
      space: 'O(n)',
      maxLength: 22,
      work: { unit: 'calls' },
      solve: bruteForce,
    },
    {
      id: 'memo',
      title: 'Memo',
      time: 'O(n²)',
      space: 'O(n²)',
      maxLength: 1_000,
      work: { unit: 'calls' },
      solve: memo,
    },
    {
      id: 'table',
      title: 'Table',
      time: 'O(n²)',
      space: 'O(n²)',
      maxLength: 1_000,
      work: { unit: 'cells', lines: ['dp[left][left] =', 'dp[left][right] ='] },
      solve: table,
    },
    {
      id: 'one-row',
      title: 'One row',
      time: 'O(n²)',
      space: 'O(n)',
      maxLength: 2_000,
      work: { unit: 'cells', lines: ['dp[left] ='] },
      solve: oneRow,
    },
  ],
  rules,
  answerFrom: ({ alice, bob }) => alice >= bob,
  solve: predictTheWinner,
  bestPlay,
};

export default problem;
