import type { Problem } from '../../core/problem.ts';
import { bestPlay, stoneGameIII } from './fastest.ts';
import { stoneGameIII as fourPartState } from './four-part-state.ts';
import { item, limits } from './limits.ts';
import { stoneGameIII as memo } from './memo.ts';
import { stoneGameIII as ring } from './ring.ts';
import { rules } from './rules.ts';
import { stoneGameIII as table } from './table.ts';

const problem: Problem = {
  slug: 'stone-game-iii',
  id: 'iii',
  leetcode: 1406,
  title: 'Stone Game III',
  lesson: 'stone-game-iii',
  signature: {
    name: 'stoneGameIII',
    parameter: 'stoneValue',
    returns: 'string',
  },
  item,
  value: { symbol: 'd', meaning: 'lead' },
  official: {
    minLength: 1,
    maxLength: 50_000,
    minValue: -1_000,
    maxValue: 1_000,
  },
  limits,
  examples: [
    [1, 2, 3, 7],
    [1, 2, 3, -9],
    [1, 2, 3, 6],
  ],
  approaches: [
    {
      id: 'four-part-state',
      title: 'Four-part state',
      time: 'O(1.84ⁿ)',
      space: 'O(n)',
      maxLength: 25,
      work: { unit: 'calls' },
      solve: fourPartState,
    },
    {
      id: 'memo',
      title: 'Memo',
      time: 'O(n)',
      space: 'O(n)',
      maxLength: 2_000,
      work: { unit: 'calls' },
      solve: memo,
    },
    {
      id: 'table',
      title: 'Table',
      time: 'O(n)',
      space: 'O(n)',
      maxLength: 1_000_000,
      work: { unit: 'inner steps', lines: ['const reply'] },
      solve: table,
    },
    {
      id: 'ring',
      title: 'Ring',
      time: 'O(n)',
      space: 'O(1)',
      maxLength: 1_000_000,
      work: { unit: 'inner steps', lines: ['const reply'] },
      solve: ring,
    },
  ],
  rules,
  answerFrom: ({ alice, bob }) =>
    alice === bob ? 'Tie' : alice > bob ? 'Alice' : 'Bob',
  solve: stoneGameIII,
  bestPlay,
};

export default problem;
