import { defineProblem } from '../../core/problem.ts';
import { oneList } from '../../input/shapes.ts';
import { bestLine, stoneGameVIII } from './fastest.ts';
import { limits } from './limits.ts';
import { stoneGameVIII as memo } from './listings/memo.ts';
import { recurrence, rules } from './rules.ts';
import { stoneGameVIII as runningBest } from './listings/running-best.ts';
import { stoneGameVIII as table } from './listings/table.ts';

export default defineProblem<[number[]]>({
  slug: 'stone-game-viii',
  id: 'viii',
  leetcode: 1872,
  title: 'Stone Game VIII',
  signature: { name: 'stoneGameVIII', returns: 'int' },
  official: oneList({
    ...limits,
    maxLength: 100_000,
    minValue: -10_000,
    maxValue: 10_000,
  }),
  limits: oneList(limits),
  searchSize: 100,
  examples: [[[-1, 2, -3, 4, -5]], [[7, -6, 5, 10, 5, -2, -6]], [[-10, -12]]],
  approaches: [
    {
      id: 'memo',
      title: 'Memo',
      time: 'O(n²)',
      space: 'O(n)',
      maxSize: 2_000,
      fallsShort: 'too-slow',
      work: { unit: 'calls' },
      solve: memo,
    },
    {
      id: 'table',
      title: 'Table',
      time: 'O(n²)',
      space: 'O(n)',
      maxSize: 5_000,
      fallsShort: 'too-slow',
      work: { unit: 'inner steps', lines: ['const reply'] },
      solve: table,
    },
    {
      id: 'running-best',
      title: 'Running best',
      time: 'O(n)',
      space: 'O(1)',
      maxSize: 1_000_000,
      plain: true,
      work: { unit: 'steps', lines: ['let best', 'const stopHere'] },
      solve: runningBest,
    },
  ],
  rules,
  recurrence,
  answerFrom: ({ lead }) => lead,
  fastest: stoneGameVIII,
  bestPlay: bestLine,
});
