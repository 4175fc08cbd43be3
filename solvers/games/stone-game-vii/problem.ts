import { defineProblem } from '../../core/problem.ts';
import { oneList } from '../../input/shapes.ts';
import { bestLine, stoneGameVII } from './fastest.ts';
import { limits } from './limits.ts';
import { stoneGameVII as memo } from './listings/memo.ts';
import { recurrence, rules } from './rules.ts';
import { stoneGameVII as stack } from './listings/stack.ts';
import { stoneGameVII as table } from './listings/table.ts';

export default defineProblem<[number[]]>({
  slug: 'stone-game-vii',
  id: 'vii',
  leetcode: 1690,
  title: 'Stone Game VII',
  signature: { name: 'stoneGameVII', returns: 'int' },
  official: oneList({ ...limits, maxLength: 1_000, maxValue: 1_000 }),
  limits: oneList(limits),
  searchSize: 100,
  examples: [[[5, 3, 1, 4, 2]], [[7, 90, 5, 1, 100, 10, 10, 2]]],
  approaches: [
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
      work: { unit: 'cells', lines: ['dp[left][right] ='] },
      solve: table,
    },
    {
      id: 'stack',
      title: 'Stack',
      time: 'O(n)',
      space: 'O(n)',
      maxSize: 10_000,
      plain: true,
      work: {
        unit: 'steps',
        lines: ['stack.push', 'stack.length -=', 'const taken'],
      },
      solve: stack,
    },
  ],
  rules,
  recurrence,
  answerFrom: ({ lead }) => lead,
  fastest: stoneGameVII,
  bestPlay: bestLine,
});
