import { defineProblem } from '../../core/problem.ts';
import { oneList } from '../../input/shapes.ts';
import { stoneGameII as bruteForce } from './listings/brute-force.ts';
import { bestLine, stoneGameII } from './fastest.ts';
import { limits } from './limits.ts';
import { stoneGameII as memo } from './listings/memo.ts';
import { recurrence, rules } from './rules.ts';
import { stoneGameII as slidingWindows } from './listings/sliding-windows.ts';
import { stoneGameII as table } from './listings/table.ts';

export default defineProblem<[number[]]>({
  slug: 'stone-game-ii',
  id: 'ii',
  leetcode: 1140,
  title: 'Stone Game II',
  signature: { name: 'stoneGameII', returns: 'int' },
  official: oneList({
    ...limits,
    maxLength: 100,
    minValue: 1,
    maxValue: 10_000,
  }),
  limits: oneList(limits),
  searchSize: 100,
  examples: [[[2, 7, 9, 4, 4]], [[1, 2, 3, 4, 5, 100]]],
  approaches: [
    {
      id: 'brute-force',
      title: 'Brute force',
      time: 'O(2ⁿ)',
      space: 'O(n)',
      maxSize: 24,
      fallsShort: 'exponential',
      work: { unit: 'calls' },
      solve: bruteForce,
    },
    {
      id: 'memo',
      title: 'Memo',
      time: 'O(n³)',
      space: 'O(n²)',
      maxSize: 300,
      work: { unit: 'calls' },
      solve: memo,
    },
    {
      id: 'table',
      title: 'Table',
      time: 'O(n³)',
      space: 'O(n²)',
      maxSize: 300,
      work: { unit: 'inner steps', lines: ['const reply'] },
      solve: table,
    },
    {
      id: 'sliding-windows',
      title: 'Sliding windows',
      time: 'O(n²)',
      space: 'O(n²)',
      maxSize: 2_000,
      work: {
        unit: 'queue steps',
        lines: ['keys.push', 'keys.pop', 'this.head++'],
      },
      solve: slidingWindows,
    },
  ],
  rules,
  recurrence,
  answerFrom: ({ alice }) => alice,
  fastest: stoneGameII,
  bestPlay: bestLine,
});
