import { inAll, type WrongLines } from '../../core/wrong-line.ts';

const returnsEarly = {
  'if (zeros % 2 == 0)': 'if (ones == 0 || twos == 0) return false;\nif (zeros % 2 == 0)',
};
const skipsZeros = {
  'counts[stone % 3]++': 'if (stone % 3 != 0) counts[stone % 3]++',
};
const moverLoses = { 'n % 2 == 1': 'false' };

const wrongLines: WrongLines = {
  'needs-both-kinds': {
    approach: 'parity',
    changes: {
      ts: {
        'if (zeros % 2 === 0)': 'if (ones === 0 || twos === 0) return false;\nif (zeros % 2 === 0)',
      },
      py: {
        'if zeros % 2 == 0:': 'if ones == 0 or twos == 0:\n    return False\nif zeros % 2 == 0:',
      },
      cpp: returnsEarly,
      java: returnsEarly,
    },
  },
  'ignores-zeros': {
    approach: 'parity',
    changes: {
      ts: {
        'counts[stones[i] % 3]++': 'if (stones[i] % 3 === 0) continue;\ncounts[stones[i] % 3]++',
      },
      py: {
        'counts[stone % 3] += 1': 'if stone % 3 != 0:\n    counts[stone % 3] += 1',
      },
      cpp: skipsZeros,
      java: skipsZeros,
    },
  },
  'gap-of-two': {
    approach: 'parity',
    changes: inAll({ '>= 3': '>= 2' }),
  },
  'no-stone-loses': {
    approach: 'counts',
    changes: {
      ts: { 'n % 2 === 1': 'false' },
      py: { 'n % 2 == 1': 'False' },
      cpp: moverLoses,
      java: moverLoses,
    },
  },
};

export default wrongLines;
