import { inAll, type Changes, type WrongLines } from '../../core/wrong-line.ts';

const largerEnd = 'nums[left] > nums[right] ? takeLeft : takeRight';

function bySets(type: string, equals: string): Changes {
  return {
    'return dp[0] >= 0;': [
      `${type} gap = 0;`,
      `for (${type} i = 0; i < n; i++) {`,
      `  gap += i % 2 ${equals} 0 ? nums[i] : -nums[i];`,
      '}',
      `return n % 2 ${equals} 0 || gap >= 0;`,
    ].join('\n'),
  };
}

const loopsSwapped = {
  'length = 2; length <= n; length++': 'left = 0; left < n; left++',
  'left = 0; left + length <= n; left++': 'length = 2; left + length <= n; length++',
};

const wrongLines: WrongLines = {
  greedy: {
    approach: 'one-row',
    changes: {
      ts: {
        'Math.max(takeLeft, takeRight)': largerEnd,
      },
      py: {
        'max(take_left, take_right)': 'take_left if nums[left] > nums[right] else take_right',
      },
      cpp: { 'max(takeLeft, takeRight)': largerEnd },
      java: {
        'Math.max(takeLeft, takeRight)': largerEnd,
      },
    },
  },
  'parity-on-odd-count': {
    approach: 'one-row',
    changes: {
      ts: bySets('let', '==='),
      py: {
        'dp[0] >= 0': 'n % 2 == 0 or sum(nums[::2]) >= sum(nums[1::2])',
      },
      cpp: bySets('int', '=='),
      java: bySets('int', '=='),
    },
  },
  'always-true': {
    approach: 'table',
    changes: {
      ...inAll(loopsSwapped),
      py: {
        'length in range(2, n + 1)': 'left in range(n)',
        'left in range(n - length + 1)': 'length in range(2, n - left + 1)',
      },
    },
  },
  'tie-loses': {
    approach: 'one-row',
    changes: inAll({ '>= 0': '> 0' }),
  },
};

export default wrongLines;
