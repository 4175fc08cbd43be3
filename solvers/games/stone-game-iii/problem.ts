import { defineProblem } from '../../core/problem.ts';
import { oneList } from '../../input/shapes.ts';
import { bestLine, stoneGameIII } from './fastest.ts';
import { stoneGameIII as fourPartState } from './listings/four-part-state.ts';
import { limits } from './limits.ts';
import { stoneGameIII as memo } from './listings/memo.ts';
import { stoneGameIII as ring } from './listings/ring.ts';
import { recurrence, rules } from './rules.ts';
import { stoneGameIII as table } from './listings/table.ts';

export default defineProblem<[number[]]>({
  slug: 'stone-game-iii',
  id: 'iii',
  leetcode: 1406,
  title: 'Stone Game III',
  signature: {
    name: 'stoneGameIII',
    returns: 'string',
  },
  official: oneList({
    ...limits,
    maxLength: 50_000,
    minValue: -1_000,
    maxValue: 1_000,
  }),
  limits: oneList(limits),
  searchSize: 100,
  examples: [[[1, 2, 3, 7]], [[1, 2, 3, -9]], [[1, 2, 3, 6]]],
  approaches: [
    {
      id: 'four-part-state',
      title: 'Four-part state',
      time: 'O(1.84ⁿ)',
      space: 'O(n)',
      maxSize: 25,
      fallsShort: 'exponential',
      work: { unit: 'calls' },
      solve: fourPartState,
    },
    {
      id: 'memo',
      title: 'Memo',
      time: 'O(n)',
      space: 'O(n)',
      maxSize: 2_000,
      work: { unit: 'calls' },
      solve: memo,
    },
    {
      id: 'table',
      title: 'Table',
      time: 'O(n)',
      space: 'O(n)',
      maxSize: 1_000_000,
      work: { unit: 'inner steps', lines: ['const reply'] },
      solve: table,
    },
    {
      id: 'ring',
      title: 'Ring',
      time: 'O(n)',
      space: 'O(1)',
      maxSize: 1_000_000,
      work: { unit: 'inner steps', lines: ['const reply'] },
      solve: ring,
    },
  ],
  rules,
  recurrence,
  answerFrom: ({ alice, bob }) => (alice === bob ? 'Tie' : alice > bob ? 'Alice' : 'Bob'),
  fastest: stoneGameIII,
  bestPlay: bestLine,
});
