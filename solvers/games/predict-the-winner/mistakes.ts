import type { KnownMistake } from '../../core/mistake.ts';
import { endChosenBy } from '../../core/shared-mistakes.ts';

const mistakes: KnownMistake[] = [
  {
    id: 'greedy',
    title: 'Always taking the larger end',
    explanation:
      'Taking an end lets the opponent take the number next to it, and that number may decide ' +
      'the game. So compare the two moves by their number minus the opponent’s lead on the ' +
      'rest.',
    behaviour: {
      title: 'It plays as if it always took the larger end',
      explanation:
        'It may be comparing only the two ends. Taking an end lets the opponent take the number ' +
        'next to it. So compare the two moves by their number minus the opponent’s lead on the ' +
        'rest.',
    },
    input: [[0, 0, 1, 0]],
    approach: 'memo',
    patch: endChosenBy('nums[left] > nums[right]'),
    variants: [{ changes: endChosenBy('nums[left] >= nums[right]').ts }],
  },
  {
    id: 'parity-on-odd-count',
    title: 'Using the even-or-odd plan on a row of odd length',
    explanation:
      'The plan lets Alice take all the even indices or all the odd indices, but only if the ' +
      'row’s length is even. If the length is odd, both ends have even indices, and after her ' +
      'first move it is Bob who can choose a set. Use dynamic programming for such a row.',
    behaviour: {
      title: 'It answers as if the even indices decided a row of odd length',
      explanation:
        'It may be using the even-or-odd plan, which works only when the row’s length is even. ' +
        'If the length is odd, it is Bob who can choose a set, so you need dynamic programming.',
    },
    input: [[0, 0, 1, 0, 0, 1, 1]],
    approach: 'one-row',
    patch: {
      ts: {
        'return dp[0] >= 0;': [
          'let gap = 0;',
          'for (let i = 0; i < n; i++) {',
          '  gap += i % 2 === 0 ? nums[i] : -nums[i];',
          '}',
          'return n % 2 === 0 || gap >= 0;',
        ].join('\n'),
      },
      py: { 'dp[0] >= 0': 'n % 2 == 0 or sum(nums[::2]) >= sum(nums[1::2])' },
    },
  },
  {
    id: 'always-true',
    title: 'Answering true for every row',
    explanation:
      'That is right for Stone Game I, but not here. It happens by accident if you fill the ' +
      'table from the top down. Each cell then reads a cell below it that still holds 0, so the ' +
      'final lead is never negative. Fill short ranges before long ones.',
    behaviour: {
      title: 'It answers true on every short row',
      explanation:
        'That is right for Stone Game I, but not here. A cell of the table may be read before it ' +
        'is filled. Or the best lead may start at 0, or the opponent’s lead may be added instead ' +
        'of subtracted.',
    },
    input: [[0, 1, 0]],
    approach: 'table',
    patch: {
      ts: {
        'length = 2; length <= n; length++': 'left = 0; left < n; left++',
        'left = 0; left + length <= n; left++': 'length = 2; left + length <= n; length++',
      },
      py: {
        'length in range(2, n + 1)': 'left in range(n)',
        'left in range(n - length + 1)': 'length in range(2, n - left + 1)',
      },
    },
    isBugToFind: true,
  },
  {
    id: 'tie-loses',
    title: 'Counting a tie as a loss',
    explanation:
      'In Predict the Winner, a tie counts as a win for Alice, so a lead of 0 is enough. Only ' +
      'Stone Game I needs a lead above 0.',
    behaviour: {
      title: 'It answers as if a tie were a loss',
      explanation:
        'Here the first player wins a tie. The last comparison may be asking for a lead above 0, ' +
        'or for more than half of the total.',
    },
    input: [[1, 1]],
    approach: 'memo',
    patch: { ts: { '>= 0': '> 0' } },
    isBugToFind: true,
  },
];

export default mistakes;
