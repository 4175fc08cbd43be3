import { inAll, type WrongLines } from '../../core/wrong-line.ts';

const wrongLines: WrongLines = {
  'period-of-three': {
    approach: 'remainder',
    changes: inAll({ '% 4': '% 3' }),
  },
  greedy: {
    approach: 'table',
    changes: {
      ts: { 'left - k': 'Math.max(0, left - 3)' },
      py: { 'left - k': 'max(0, left - 3)' },
      cpp: { 'left - k': 'max(0, left - 3)' },
      java: { 'left - k': 'Math.max(0, left - 3)' },
    },
  },
  'last-stone-loses': {
    approach: 'table',
    changes: {
      ts: { 'fill(false)': 'fill(true)' },
      py: { '[False]': '[True]' },
      cpp: { '(n + 1)': '(n + 1, true)' },
      java: { '[n + 1];': '[n + 1];\ndp[0] = true;' },
    },
  },
};

export default wrongLines;
