import { defineProblem } from '../../core/problem.ts';
import { numbers } from '../../input/shapes.ts';
import { canWinNim as bruteForce } from './listings/brute-force.ts';
import { bestLine, canWinNim } from './fastest.ts';
import { limits } from './limits.ts';
import { canWinNim as remainder } from './listings/remainder.ts';
import { recurrence, rules } from './rules.ts';
import { canWinNim as table } from './listings/table.ts';

const input = numbers('stone', { ...limits, friendly: [5, 15] });

export default defineProblem<[number]>({
  slug: 'nim-game',
  id: 'nim-game',
  leetcode: 292,
  title: 'Nim Game',
  signature: { name: 'canWinNim', returns: 'boolean' },
  official: input,
  limits: input,
  searchSize: 1_000,
  examples: [[4], [1], [2]],
  approaches: [
    {
      id: 'brute-force',
      title: 'Brute force',
      time: 'O(1.63ⁿ)',
      space: 'O(n)',
      maxSize: 32,
      fallsShort: 'exponential',
      work: { unit: 'calls' },
      solve: bruteForce,
    },
    {
      id: 'table',
      title: 'Table',
      time: 'O(n)',
      space: 'O(n)',
      maxSize: 1_000_000,
      fallsShort: 'too-slow',
      work: { unit: 'inner steps', lines: ['const reply'] },
      solve: table,
    },
    {
      id: 'remainder',
      title: 'Remainder',
      time: 'O(1)',
      space: 'O(1)',
      maxSize: limits.maxValue,
      plain: true,
      work: { unit: 'steps', lines: ['n % 4'] },
      solve: remainder,
    },
  ],
  rules,
  recurrence,
  answerFrom: ({ lead }) => lead > 0,
  fastest: canWinNim,
  bestPlay: bestLine,
});
