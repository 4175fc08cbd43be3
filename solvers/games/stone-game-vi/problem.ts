import { defineProblem } from '../../core/problem.ts';
import { stoneGameVI as counting } from './listings/counting.ts';
import { bestLine, stoneGameVI } from './fastest.ts';
import { input, inputUpTo } from './limits.ts';
import { recurrence, rules } from './rules.ts';
import { stoneGameVI as sort } from './listings/sort.ts';
import { stoneGameVI as subsets } from './listings/subsets.ts';

export default defineProblem<[number[], number[]]>({
  slug: 'stone-game-vi',
  id: 'vi',
  leetcode: 1686,
  title: 'Stone Game VI',
  signature: { name: 'stoneGameVI', returns: 'int' },
  official: inputUpTo(100_000),
  limits: input,
  searchSize: 12,
  examples: [
    [
      [1, 3],
      [2, 1],
    ],
    [
      [1, 2],
      [3, 1],
    ],
    [
      [2, 4, 3],
      [1, 6, 7],
    ],
  ],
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
      id: 'sort',
      title: 'Sort',
      time: 'O(n log n)',
      space: 'O(n)',
      maxSize: 200_000,
      plain: true,
      // The sort's comparisons are the library's, and cannot be counted.
      work: { unit: 'turns', lines: ['const i ='] },
      solve: sort,
    },
    {
      id: 'counting',
      title: 'Counting',
      time: 'O(n)',
      space: 'O(1)',
      maxSize: 1_000_000,
      plain: true,
      work: { unit: 'steps', lines: ['lead -=', 'lead +='] },
      solve: counting,
    },
  ],
  rules,
  recurrence,
  answerFrom: ({ lead }) => Math.sign(lead),
  fastest: stoneGameVI,
  bestPlay: bestLine,
});
