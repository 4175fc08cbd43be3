import { defineProblem } from '../../core/problem.ts';
import { oneList } from '../../input/shapes.ts';
import { stoneGameV as balancePoint } from './listings/balance-point.ts';
import { bestLine, stoneGameV } from './fastest.ts';
import { limits } from './limits.ts';
import { stoneGameV as memo } from './listings/memo.ts';
import { recurrence, rules } from './rules.ts';

export default defineProblem<[number[]]>({
  slug: 'stone-game-v',
  id: 'v',
  leetcode: 1563,
  title: 'Stone Game V',
  signature: { name: 'stoneGameV', returns: 'int' },
  official: oneList({ ...limits, maxLength: 500, maxValue: 1_000_000 }),
  limits: oneList(limits),
  searchSize: 60,
  examples: [[[6, 2, 3, 4, 5, 5]], [[7, 7, 7, 7, 7, 7, 7]], [[4]]],
  approaches: [
    {
      id: 'memo',
      title: 'Memo',
      time: 'O(n³)',
      space: 'O(n²)',
      maxSize: 500,
      work: { unit: 'cuts', lines: ['const front'] },
      solve: memo,
    },
    {
      id: 'balance-point',
      title: 'Balance point',
      time: 'O(n²)',
      space: 'O(n²)',
      maxSize: 2_000,
      plain: true,
      work: { unit: 'steps', lines: ['const tie', 'cut++'] },
      solve: balancePoint,
    },
  ],
  rules,
  recurrence,
  answerFrom: ({ alice }) => alice,
  fastest: stoneGameV,
  bestPlay: bestLine,
});
