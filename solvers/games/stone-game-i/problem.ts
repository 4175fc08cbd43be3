import { sumOf } from '../../core/game.ts';
import { bestPlay } from '../predict-the-winner/fastest.ts';
import { limits } from '../predict-the-winner/limits.ts';
import type { Problem } from '../../core/problem.ts';
import { item, stoneGame } from './fastest.ts';
import { stoneGame as parity } from './parity.ts';
import { rules } from './rules.ts';

function condition(piles: readonly number[]): string | undefined {
  if (piles.length % 2 !== 0) return 'The number of piles must be even.';
  return sumOf(piles) % 2 === 0 ? 'The total must be odd.' : undefined;
}

const problem: Problem = {
  slug: 'stone-game-i',
  id: 'i',
  leetcode: 877,
  title: 'Stone Game I',
  lesson: 'stone-game-i',
  signature: { name: 'stoneGame', parameter: 'piles', returns: 'boolean' },
  item,
  value: { symbol: 'd', meaning: 'lead' },
  official: {
    minLength: 2,
    maxLength: 500,
    minValue: 1,
    maxValue: 500,
    condition,
  },
  limits,
  examples: [
    [5, 3, 4, 5],
    [3, 7, 2, 3],
  ],
  approaches: [
    {
      id: 'parity',
      title: 'Even or odd',
      time: 'O(n)',
      space: 'O(1)',
      maxLength: 2_000,
      work: { unit: 'steps', lines: ['i % 2', 'dp[left] ='] },
      solve: parity,
    },
  ],
  rules,
  answerFrom: ({ alice, bob }) => alice > bob,
  solve: stoneGame,
  bestPlay,
};

export default problem;
