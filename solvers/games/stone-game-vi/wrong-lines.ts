import { inAll, type WrongLines } from '../../core/wrong-line.ts';

const difference = {
  'aliceValues[i] + bobValues[i]': 'aliceValues[i] - bobValues[i]',
};
const scoresBoth = 'lead += aliceValues[i] - bobValues[i]';

const wrongLines: WrongLines = {
  greedy: {
    approach: 'sort',
    changes: {
      ts: {
        'const i = order[turn];': [
          'const own = turn % 2 ? bobValues : aliceValues;',
          'order.sort((i, j) => own[j] - own[i] || i - j);',
          'const i = order.shift()!;',
        ].join('\n'),
      },
      py: {
        'i = order[turn]': [
          'own = bobValues if turn % 2 else aliceValues',
          'order.sort(key=lambda i: (-own[i], i))',
          'i = order.pop(0)',
        ].join('\n'),
      },
      cpp: {
        'int i = order[turn];': [
          'auto& own = turn % 2 ? bobValues : aliceValues;',
          'sort(order.begin() + turn, order.end(),',
          '  [&](int i, int j) {',
          '    return pair(own[i], j) > pair(own[j], i);',
          '  });',
          'int i = order[turn];',
        ].join('\n'),
      },
      java: {
        'int i = order[turn];': [
          'var own = turn % 2 > 0 ? bobValues : aliceValues;',
          'Arrays.sort(order, turn, n, (i, j) ->',
          '  own[i] == own[j] ? i - j : own[j] - own[i]);',
          'int i = order[turn];',
        ].join('\n'),
      },
    },
  },
  'sorts-by-difference': {
    approach: 'sort',
    changes: {
      ts: { 'a + bobValues[i]': 'a - bobValues[i]' },
      py: { 'a + b': 'a - b' },
      cpp: difference,
      java: difference,
    },
  },
  'compares-totals': {
    approach: 'sort',
    changes: inAll({
      'lead += aliceValues[i]': scoresBoth,
      'lead -= bobValues[i]': scoresBoth,
    }),
  },
  'sorts-as-text': {
    approach: 'sort',
    changes: {
      ts: {
        'order.sort((i, j) => worth[j] - worth[i])': 'worth.sort().reverse()',
        '+= aliceValues[i]': '+= worth[turn] - bobValues[turn]',
        '-= bobValues[i]': '-= bobValues[turn]',
      },
    },
  },
};

export default wrongLines;
