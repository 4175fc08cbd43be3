import { defineProblem } from '../../core/problem.ts';
import { canIWin as bruteForce } from './listings/brute-force.ts';
import { bestLine, canIWin } from './fastest.ts';
import { input } from './limits.ts';
import { canIWin as memo } from './listings/memo.ts';
import { recurrence, rules } from './rules.ts';

export default defineProblem<[number, number]>({
  slug: 'can-i-win',
  id: 'can-i-win',
  leetcode: 464,
  title: 'Can I Win',
  signature: { name: 'canIWin', returns: 'boolean' },
  official: input,
  limits: input,
  searchSize: 12,
  examples: [
    [10, 11],
    [10, 0],
    [10, 1],
  ],
  approaches: [
    {
      id: 'brute-force',
      title: 'Every order',
      time: 'O(m!)',
      space: 'O(m)',
      maxSize: 12,
      fallsShort: 'exponential',
      work: { unit: 'calls' },
      solve: bruteForce,
    },
    {
      id: 'memo',
      title: 'Memo on the set',
      time: 'O(2ᵐ·m)',
      space: 'O(2ᵐ)',
      maxSize: 20,
      work: { unit: 'calls' },
      solve: memo,
    },
  ],
  rules,
  recurrence,
  answerFrom: ({ lead }) => lead > 0,
  fastest: canIWin,
  bestPlay: bestLine,
});
