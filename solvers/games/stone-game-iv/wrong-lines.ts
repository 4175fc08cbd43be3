import type { WrongLines } from '../../core/wrong-line.ts';

const onlySquares = { '!reply': 'k * k == left' };
const byFives = { 'dp[n]': 'n % 5 != 0 && n % 5 != 2' };
const stopsShort = { '<= left': '< left' };

const wrongLines: WrongLines = {
  'only-squares': {
    approach: 'table',
    changes: {
      ts: { '!reply': 'k * k === left' },
      py: { 'not reply': 'k * k == left' },
      cpp: onlySquares,
      java: onlySquares,
    },
  },
  greedy: {
    approach: 'table',
    changes: {
      ts: {
        'k = 1': 'k = Math.floor(Math.sqrt(left))',
      },
      py: {
        'range(1, isqrt(left) + 1)': '[isqrt(left)]',
      },
      cpp: {
        '#include <vector>': '#include <cmath>\n#include <vector>',
        'k = 1': 'k = sqrt(left)',
      },
      java: { 'k = 1': 'k = (int) Math.sqrt(left)' },
    },
  },
  'period-of-five': {
    approach: 'table',
    changes: {
      ts: { 'dp[n]': 'n % 5 !== 0 && n % 5 !== 2' },
      py: { 'dp[n]': 'n % 5 not in (0, 2)' },
      cpp: byFives,
      java: byFives,
    },
  },
  'whole-heap-missed': {
    approach: 'table',
    changes: {
      ts: stopsShort,
      py: { 'isqrt(left)': 'isqrt(left - 1)' },
      cpp: stopsShort,
      java: stopsShort,
    },
  },
};

export default wrongLines;
