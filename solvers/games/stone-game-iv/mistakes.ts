import type { KnownMistake } from '../../core/mistake.ts';

const mistakes: KnownMistake[] = [
  {
    id: 'only-squares',
    title: 'Assuming that only a square wins',
    explanation:
      'A square wins in one move, but other heaps win in several. A heap is a win if you can ' +
      'take some square and leave the opponent a losing heap.',
    behaviour: {
      title: 'It answers true only for squares',
      explanation:
        'It may be looking only one move ahead. A heap is also a win if you can take some square ' +
        'and leave the opponent a losing heap.',
    },
    input: [3],
    approach: 'table',
    patch: { ts: { '!reply': 'k * k === left' }, py: { 'not reply': 'k * k == left' } },
  },
  {
    id: 'greedy',
    title: 'Always taking the largest square',
    explanation:
      'Stones score nothing in this game, and the largest square may leave the opponent a ' +
      'winning heap. Try every square, and look for one that leaves a losing heap.',
    behaviour: {
      title: 'It plays as if it always took the largest square',
      explanation:
        'It may be trying only one move, or returning on the first pass of its loop. Any square ' +
        'may be the one that leaves a losing heap.',
    },
    input: [8],
    approach: 'table',
    patch: {
      ts: { 'k = 1': 'k = Math.floor(Math.sqrt(left))' },
      py: { 'range(1, isqrt(left) + 1)': '[isqrt(left)]' },
      cpp: {
        '#include <vector>': '#include <cmath>\n#include <vector>',
        'k = 1': 'k = sqrt(left)',
      },
      java: { 'k = 1': 'k = (int) Math.sqrt(left)' },
    },
  },
  {
    id: 'period-of-five',
    title: 'Trusting a pattern that repeats every 5',
    explanation:
      'The first few losing heaps all have remainder 0 or 2 when divided by 5. But larger heaps ' +
      'allow larger squares, and those new moves break the pattern. Do not trust a pattern that ' +
      'you have not proved.',
    behaviour: {
      title: 'It answers as if the losses repeated every five stones',
      explanation:
        'It may be using a pattern from the first few heaps, or trying only the smallest ' +
        'squares. The pattern breaks once larger squares can be taken.',
    },
    input: [25],
    approach: 'table',
    patch: { ts: { 'dp[n]': 'n % 5 !== 0 && n % 5 !== 2' } },
  },
  {
    id: 'whole-heap-missed',
    title: 'Never taking the whole heap',
    explanation:
      'If the heap is a square, you may take all of it and win at once. A loop that stops one ' +
      'step too early misses that move, and larger heaps then use the wrong answer. Include the ' +
      'square that equals the heap.',
    behaviour: {
      title: 'It plays as if the whole heap could never be taken',
      explanation:
        'The loop over squares may stop one step too early, with < instead of <=. Or the empty ' +
        'heap may count as a win.',
    },
    input: [1],
    approach: 'table',
    patch: { ts: { '<= left': '< left' }, py: { 'isqrt(left)': 'isqrt(left - 1)' } },
    isBugToFind: true,
  },
];

export default mistakes;
