import { inAll, type WrongLines } from '../../core/wrong-line.ts';

const byPileAlone = { 'memo[i][m]': 'memo[i]' };
const declaration = { 'const memo': 'const memo' };
const strictly = { 'x <= 2 * m': 'x < 2 * m' };
const leads = {
  'best = 0': 'best = -suffix[i]',
  'suffix[i] - reply': 'suffix[i] - suffix[i + x] - reply',
};

const wrongLines: WrongLines = {
  greedy: {
    approach: 'memo',
    changes: {
      ts: { 'x = 1': 'x = Math.min(2 * m, n - i)' },
      py: {
        'range(1, min(2 * m, n - i) + 1)': '[min(2 * m, n - i)]',
      },
      cpp: { 'x = 1': 'x = min(2 * m, n - i)' },
      java: { 'x = 1': 'x = Math.min(2 * m, n - i)' },
    },
  },
  'memo-ignores-m': {
    approach: 'memo',
    changes: {
      ts: {
        ...declaration,
        'new Array<number>(n + 1).fill(-1)': '-1',
        ...byPileAlone,
      },
      py: {
        '[[-1] * (n + 1) for _ in range(n)]': '[-1] * n',
        ...byPileAlone,
      },
      cpp: {
        'vector<int>(n + 1, -1)': '-1',
        'vector<vector<int>>': 'vector<int>',
        ...byPileAlone,
      },
      java: {
        'int[][] memo': 'int[] memo',
        'int[n][n + 1]': 'int[n]',
        'for (int[] row : memo) Arrays.fill(row': 'Arrays.fill(memo',
        ...byPileAlone,
      },
    },
  },
  'm-shrinks': {
    approach: 'memo',
    changes: {
      ts: { 'Math.max(m, x)': 'x' },
      py: { 'max(m, x)': 'x' },
      cpp: { 'max(m, x)': 'x' },
      java: { 'Math.max(m, x)': 'x' },
    },
  },
  'reach-one-short': {
    approach: 'memo',
    changes: {
      ...inAll(strictly),
      py: {
        'min(2 * m, n - i) + 1': 'min(2 * m, n - i + 1)',
      },
    },
  },
  'returns-lead': {
    approach: 'memo',
    changes: inAll(leads),
  },
  'memo-too-small': {
    approach: 'memo',
    changes: {
      ts: {
        ...declaration,
        '(n + 1).fill(-1)': '(n).fill(-1)',
      },
      py: { '[-1] * (n + 1)': '[-1] * n' },
      cpp: { '(n + 1, -1)': '(n, -1)' },
      java: { '[n][n + 1]': '[n][n]' },
    },
  },
};

export default wrongLines;
