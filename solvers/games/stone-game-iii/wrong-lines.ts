import type { Changes, WrongLine, WrongLines } from '../../core/wrong-line.ts';

function bestStartsAt(start: string): WrongLine {
  return {
    approach: 'table',
    changes: {
      ts: { '-Infinity': start },
      py: { '-inf': start },
      cpp: { INT_MIN: start },
      java: { 'Integer.MIN_VALUE': start },
    },
  };
}

const ifLargestSum = 'if (k == 1 || taken > most) {\n  most = taken;\n  best = taken - reply;\n}';
const withMost = {
  'taken = 0;': 'taken = 0, most = 0;',
};

/** The loop runs on past the end of the row, where a move counts as 0. */
function zeroPastEnd(max: string): Changes {
  return {
    'k <= 3 && i + k <= n; k++) {': `k <= 3; k++) {\n  if (i + k > n) {\n    best = ${max}(best, 0);\n    continue;\n  }`,
  };
}

const wrongLines: WrongLines = {
  greedy: {
    approach: 'table',
    changes: {
      ts: {
        ...withMost,
        'best = Math.max(best, taken - reply);': ifLargestSum.replace('==', '==='),
      },
      py: {
        'taken = 0': 'taken, most = 0, -inf',
        'best = max(best, taken - reply)':
          'if taken > most:\n    most, best = taken, taken - reply',
      },
      cpp: {
        ...withMost,
        'best = max(best, taken - reply);': ifLargestSum,
      },
      java: {
        ...withMost,
        'best = Math.max(best, taken - reply);': ifLargestSum,
      },
    },
  },
  'best-starts-at-zero': bestStartsAt('0'),
  'move-past-end': {
    approach: 'table',
    changes: {
      ts: zeroPastEnd('Math.max'),
      py: {
        'range(1, min(3, n - i) + 1):':
          'range(1, 4):\n    if i + k > n:\n        best = max(best, 0)\n        continue',
      },
      cpp: zeroPastEnd('max'),
      java: zeroPastEnd('Math.max'),
    },
  },
  'best-starts-too-high': bestStartsAt('-1000'),
  'zero-means-unsolved': {
    approach: 'memo',
    changes: {
      ts: { 'known !== undefined': 'known' },
      py: { 'i in memo': 'memo.get(i)' },
    },
  },
  'minus-one-means-unsolved': {
    approach: 'memo',
    changes: {
      ts: {
        '<number | undefined>(n)': '<number>(n).fill(-1)',
        '!== undefined': '!== -1',
      },
      py: {
        'dict[int, float] = {}': 'list[float] = [-1] * n',
        'i in memo': 'memo[i] != -1',
      },
    },
  },
};

export default wrongLines;
