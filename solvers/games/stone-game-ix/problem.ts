import { defineProblem } from '../../core/problem.ts';
import { oneList } from '../../input/shapes.ts';
import { stoneGameIX as counts } from './listings/counts.ts';
import { bestLine, stoneGameIX } from './fastest.ts';
import { limits } from './limits.ts';
import { stoneGameIX as parity } from './listings/parity.ts';
import { recurrence, rules } from './rules.ts';
import { stoneGameIX as subsets } from './listings/subsets.ts';

export default defineProblem<[number[]]>({
  slug: 'stone-game-ix',
  id: 'ix',
  leetcode: 2029,
  title: 'Stone Game IX',
  signature: { name: 'stoneGameIX', returns: 'boolean' },
  official: oneList({ ...limits, maxLength: 100_000, maxValue: 10_000 }),
  limits: oneList(limits),
  searchSize: 12,
  examples: [[[2, 1]], [[2]], [[5, 1, 2, 4, 3]]],
  approaches: [
    {
      id: 'subsets',
      title: 'Subsets',
      time: 'O(2ⁿ·n)',
      space: 'O(2ⁿ)',
      maxSize: 18,
      fallsShort: 'exponential',
      work: { unit: 'calls' },
      solve: subsets,
    },
    {
      id: 'counts',
      title: 'Three counts',
      time: 'O(n³)',
      space: 'O(n³)',
      maxSize: 500,
      fallsShort: 'too-slow',
      plain: true,
      work: { unit: 'calls' },
      solve: counts,
    },
    {
      id: 'parity',
      title: 'Two cases',
      time: 'O(n)',
      space: 'O(1)',
      maxSize: 1_000_000,
      plain: true,
      work: { unit: 'steps', lines: ['% 3]++'] },
      solve: parity,
    },
  ],
  rules,
  recurrence,
  answerFrom: ({ lead }) => lead > 0,
  fastest: stoneGameIX,
  bestPlay: bestLine,
});
