import { inAll, type Changes, type WrongLines } from '../../core/wrong-line.ts';

function byLargestSum(lowest: string, max: string): Changes {
  return {
    [`best = ${lowest};`]: `best = 0, most = ${lowest};`,
    [`best = ${max}(best, prefix[j] - reply);`]: [
      'if (prefix[j] >= most) {',
      '  most = prefix[j];',
      '  best = prefix[j] - reply;',
      '}',
    ].join('\n'),
  };
}

const wrongLines: WrongLines = {
  'merges-one': {
    approach: 'running-best',
    changes: {
      ...inAll({ 'i >= 1': 'i >= 0' }),
      py: { 'range(1, n - 1)': 'range(n - 1)' },
    },
  },
  'best-starts-at-zero': {
    approach: 'table',
    changes: {
      ts: { '-Infinity': '0' },
      py: { '-inf': '0' },
      cpp: { INT_MIN: '0' },
      java: { 'Integer.MIN_VALUE': '0' },
    },
  },
  'merges-everything': {
    approach: 'table',
    changes: inAll({ 'dp[1]': 'prefix[n]' }),
  },
  greedy: {
    approach: 'table',
    changes: {
      ts: byLargestSum('-Infinity', 'Math.max'),
      py: {
        'best = -inf': 'best, most = 0, -inf',
        'best = max(best, prefix[j] - reply)':
          'if prefix[j] >= most:\n    most = prefix[j]\n    best = prefix[j] - reply',
      },
      cpp: byLargestSum('INT_MIN', 'max'),
      java: byLargestSum('Integer.MIN_VALUE', 'Math.max'),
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
  'zero-means-unsolved': {
    approach: 'memo',
    changes: {
      ts: { 'known !== undefined': 'known' },
      py: { 'i in memo': 'memo.get(i)' },
    },
  },
};

export default wrongLines;
