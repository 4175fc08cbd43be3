import { defineProblem } from '../../core/problem.ts';
import { numbers } from '../../input/shapes.ts';
import { winnerSquareGame as bruteForce } from './listings/brute-force.ts';
import { bestLine, winnerSquareGame } from './fastest.ts';
import { limits } from './limits.ts';
import { recurrence, rules } from './rules.ts';
import { winnerSquareGame as sieve } from './listings/sieve.ts';
import { winnerSquareGame as table } from './listings/table.ts';

export default defineProblem<[number]>({
  slug: 'stone-game-iv',
  id: 'iv',
  leetcode: 1510,
  title: 'Stone Game IV',
  signature: { name: 'winnerSquareGame', returns: 'boolean' },
  official: numbers('stone', {
    ...limits,
    maxValue: 100_000,
    friendly: [6, 20],
  }),
  limits: numbers('stone', { ...limits, friendly: [6, 20] }),
  searchSize: 1_000,
  examples: [[1], [2], [4]],
  approaches: [
    {
      id: 'brute-force',
      title: 'Brute force',
      time: 'O(1.42ⁿ)',
      space: 'O(n)',
      maxSize: 50,
      fallsShort: 'exponential',
      work: { unit: 'calls' },
      solve: bruteForce,
    },
    {
      id: 'table',
      title: 'Table',
      time: 'O(n√n)',
      space: 'O(n)',
      maxSize: 200_000,
      work: { unit: 'moves', lines: ['const reply'] },
      solve: table,
    },
    {
      id: 'sieve',
      title: 'Sieve',
      time: 'O(n + L√n)',
      space: 'O(n)',
      maxSize: 1_000_000,
      plain: true,
      work: { unit: 'moves', lines: ['dp[left + k * k] ='] },
      solve: sieve,
    },
  ],
  rules,
  recurrence,
  answerFrom: ({ lead }) => lead > 0,
  fastest: winnerSquareGame,
  bestPlay: bestLine,
});
