import type { KnownMistake } from '../../core/mistake.ts';
import type { Patch } from '../../core/patch.ts';
import { endChosenBy } from '../../core/shared-mistakes.ts';

function endsScore(left: string, right: string): Patch {
  return {
    ts: {
      'return 0': 'return stones[left]',
      'total - stones[left]': left,
      'total - stones[right]': right,
    },
  };
}

const mistakes: KnownMistake[] = [
  {
    id: 'greedy',
    title: 'Always removing the smaller end',
    explanation:
      'That scores the most now, but it may let the opponent remove a small stone next. Compare ' +
      'the two moves by what you score minus the opponent’s best lead on what is left.',
    behaviour: {
      title: 'It plays as if it always removed the smaller end',
      explanation:
        'It may be comparing only the two ends. Removing an end lets the opponent remove the ' +
        'stone behind it, so their best lead afterwards matters too.',
    },
    input: [[2, 1, 4, 3]],
    approach: 'table',
    patch: endChosenBy('stones[left] <= stones[right]'),
    variants: [{ changes: endChosenBy('stones[left] < stones[right]').ts }],
  },
  {
    id: 'scores-removed-stone',
    title: 'Scoring the stone that is removed',
    explanation:
      'That is the rule in Stone Game I. Here a move scores the stones that remain. Use ' +
      'the sum of the range minus the stone that you remove.',
    behaviour: {
      title: 'It plays as if a move scored the stone it removes',
      explanation:
        'It may be using the recurrence of Stone Game I. Here a move scores the sum of the ' +
        'stones that remain.',
    },
    input: [[1, 1]],
    approach: 'memo',
    patch: endsScore('stones[left]', 'stones[right]'),
  },
  {
    id: 'last-stone-scores',
    title: 'Scoring the last stone',
    explanation:
      'Removing the last stone leaves no stones, so it scores nothing. The lead on a range of ' +
      'one stone is 0 here, unlike in Stone Game I.',
    behaviour: {
      title: 'It plays as if removing the last stone scored its value',
      explanation:
        'The base case, or the table’s diagonal, may hold the stone’s value instead of 0. ' +
        'Removing the last stone leaves nothing to score.',
    },
    input: [[1, 1]],
    approach: 'table',
    patch: {
      ts: {
        'n - 2': 'n - 1',
        'total = stones[left];': 'total = stones[left];\ndp[left][left] = total;',
      },
      py: {
        'range(n - 1)': 'range(n)',
        'total = stones[left]': 'total = stones[left]\ndp[left][left] = total',
      },
    },
    isBugToFind: true,
  },
  {
    id: 'scores-before-removing',
    title: 'Scoring before the stone is removed',
    explanation:
      'The stone is removed first, and only the other stones are scored. Subtract it from the ' +
      'sum of the range. If you use prefix sums, check their indexes on a row of two stones.',
    behaviour: {
      title: 'It plays as if a move scored the removed stone as well',
      explanation:
        'It may be using the sum of the whole range, or prefix sums whose indexes are off by ' +
        'one.',
    },
    input: [[1, 1, 1]],
    approach: 'memo',
    patch: endsScore('total', 'total'),
  },
];

export default mistakes;
