import type { Problem } from '../../core/problem.ts';
import { stoneGameII as bruteForce } from './brute-force.ts';
import { bestPlay, stoneGameII } from './fastest.ts';
import { item, limits } from './limits.ts';
import { stoneGameII as memo } from './memo.ts';
import { rules } from './rules.ts';
import { stoneGameII as slidingWindows } from './sliding-windows.ts';
import { stoneGameII as table } from './table.ts';

const problem: Problem = {
  slug: 'stone-game-ii',
  id: 'ii',
  leetcode: 1140,
  title: 'Stone Game II',
  lesson: 'stone-game-ii',
  signature: { name: 'stoneGameII', parameter: 'piles', returns: 'int' },
  item,
  value: { symbol: 'f', meaning: 'total' },
  official: { minLength: 1, maxLength: 100, minValue: 1, maxValue: 10_000 },
  limits,
  examples: [
    [2, 7, 9, 4, 4],
    [1, 2, 3, 4, 5, 100],
  ],
  approaches: [
    {
      id: 'brute-force',
      title: 'Brute force',
      time: 'O(2ⁿ)',
      space: 'O(n)',
      maxLength: 24,
      work: { unit: 'calls' },
      solve: bruteForce,
    },
    {
      id: 'memo',
      title: 'Memo',
      time: 'O(n³)',
      space: 'O(n²)',
      maxLength: 300,
      work: { unit: 'calls' },
      solve: memo,
    },
    {
      id: 'table',
      title: 'Table',
      time: 'O(n³)',
      space: 'O(n²)',
      maxLength: 300,
      work: { unit: 'inner steps', lines: ['const reply'] },
      solve: table,
    },
    {
      id: 'sliding-windows',
      title: 'Sliding windows',
      time: 'O(n²)',
      space: 'O(n²)',
      maxLength: 2_000,
      work: {
        unit: 'queue steps',
        lines: ['keys.push', 'keys.pop', 'this.head++'],
      },
      solve: slidingWindows,
    },
  ],
  rules,
  answerFrom: ({ alice }) => alice,
  solve: stoneGameII,
  bestPlay,
};

export default problem;
