import type { KnownMistake } from '../../core/mistake.ts';

const SCORES_BOTH = 'lead += aliceValues[i] - bobValues[i]';

const mistakes: KnownMistake[] = [
  {
    id: 'greedy',
    title: 'Each player takes the stone that they value most',
    explanation:
      'Taking a stone also keeps it from the opponent, and that can matter more than its value ' +
      'to you. Sort the stones by their combined value: Alice’s value plus Bob’s.',
    behaviour: {
      title: 'It plays as if each player took the stone that they value most',
      explanation:
        'It may be sorting by one player’s values at a time. Taking a stone gains your value and ' +
        'also keeps the opponent from gaining theirs, so sort by the two added together.',
    },
    input: [
      [1, 2],
      [3, 1],
    ],
    approach: 'sort',
    patch: {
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
          'sort(order.begin() + turn, order.end(), [&](int i, int j) {',
          '  return pair(own[i], j) > pair(own[j], i);\n});',
          'int i = order[turn];',
        ].join('\n'),
      },
      java: {
        'int i = order[turn];': [
          'var own = turn % 2 > 0 ? bobValues : aliceValues;',
          'Arrays.sort(order, turn, n, (i, j) ->\n  own[i] == own[j] ? i - j : own[j] - own[i]);',
          'int i = order[turn];',
        ].join('\n'),
      },
    },
  },
  {
    id: 'sorts-by-difference',
    title: 'Sorting by the difference of the two values',
    explanation:
      'When Alice takes a stone, she gains her value and also stops Bob from gaining his. Both ' +
      'help her lead, so the two values are added, not subtracted.',
    behaviour: {
      title: 'It plays as if the stones were sorted by Alice’s value minus Bob’s',
      explanation:
        'The sort key may subtract instead of add. Taking a stone gains your value and also ' +
        'keeps the opponent from gaining theirs.',
    },
    input: [
      [1, 1],
      [1, 2],
    ],
    approach: 'sort',
    patch: { ts: { '+ bobValues[i]': '- bobValues[i]' }, py: { 'a + b': 'a - b' } },
    isBugToFind: true,
  },
  {
    id: 'compares-totals',
    title: 'Comparing the totals of the two lists',
    explanation:
      'Each stone scores only for the player who takes it. Alice chooses first, and she may get ' +
      'one more stone than Bob. Work out who takes which stone.',
    behaviour: {
      title: 'It answers by which list has the larger total',
      explanation:
        'It may be scoring every stone for both players. Each stone scores only for the player ' +
        'who takes it.',
    },
    input: [[1], [1]],
    approach: 'sort',
    patch: { ts: { 'lead += aliceValues[i]': SCORES_BOTH, 'lead -= bobValues[i]': SCORES_BOTH } },
  },
  {
    id: 'sorts-as-text',
    title: 'Calling sort() with no comparator',
    explanation:
      'JavaScript then compares the numbers as text, so 10 comes before 2. Pass a comparator ' +
      'that subtracts one number from the other.',
    behaviour: {
      title: 'It plays as if the combined values were sorted as text',
      explanation:
        'The sort may be comparing numbers as text, so that 10 comes before 2. Give it a ' +
        'comparator that compares them as numbers.',
    },
    input: [
      [1, 5],
      [1, 5],
    ],
    approach: 'sort',
    patch: {
      ts: {
        'order.sort((i, j) => combined[j] - combined[i])': 'combined.sort().reverse()',
        '+= aliceValues[i]': '+= combined[turn] - bobValues[turn]',
        '-= bobValues[i]': '-= bobValues[turn]',
      },
      py: null,
      cpp: null,
      java: null,
    },
  },
];

export default mistakes;
