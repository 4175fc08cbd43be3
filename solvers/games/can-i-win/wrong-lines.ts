import { inAll, type WrongLines } from '../../core/wrong-line.ts';

const notHalved = { 'm * (m + 1) / 2': 'm * (m + 1)' };
const byRemainder = {
  'wins(0, 0)': 'desiredTotal % (m + 1) != 0',
};
const zeroLoses = { 'return true': 'return false' };
const skippedStore = {
  'memo[used] = best': 'memo[used] = best',
};

const wrongLines: WrongLines = {
  'out-of-reach': {
    approach: 'memo',
    changes: {
      ts: { '(m * (m + 1)) / 2': 'm * (m + 1)' },
      py: { 'm * (m + 1) // 2': 'm * (m + 1)' },
      cpp: notHalved,
      java: notHalved,
    },
  },
  'memo-on-total': {
    approach: 'memo',
    changes: inAll({ '[used]': '[total]' }),
  },
  'numbers-reused': {
    approach: 'memo',
    changes: {
      ...inAll(byRemainder),
      ts: {
        'wins(0, 0)': 'desiredTotal % (m + 1) !== 0',
      },
    },
  },
  'zero-loses': {
    approach: 'memo',
    changes: {
      ...inAll(zeroLoses),
      py: {
        'desiredTotal == 0': 'desiredTotal == 0',
        'return True': 'return False',
      },
    },
  },
  'only-losses-remembered': {
    approach: 'memo',
    changes: {
      ts: {
        'best = true': 'best = true',
        break: 'return true',
        ...skippedStore,
      },
      py: {
        'best = True': 'best = True',
        break: 'return True',
        ...skippedStore,
      },
    },
  },
};

export default wrongLines;
