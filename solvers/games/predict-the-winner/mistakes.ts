import type { Mistake, Solve } from '../../core/mistake.ts';
import { sumOf } from '../../core/picture.ts';
import { predictTheWinner as rowsTopDown } from './listings/mistakes/always-true.ts';
import { predictTheWinner as tieLoses } from './listings/mistakes/tie-loses.ts';

function greedy(onTie: 'left' | 'right'): Solve {
  return (nums: number[]) => {
    let lead = 0;
    for (let left = 0, right = nums.length - 1, sign = 1; left <= right; sign = -sign) {
      const takesLeft = nums[left] === nums[right] ? onTie === 'left' : nums[left] > nums[right];
      lead += sign * nums[takesLeft ? left++ : right--];
    }
    return lead >= 0;
  };
}

/** How far the even places are ahead of the odd ones. */
function evenMinusOdd(nums: number[]): number {
  return sumOf(nums.map((value, i) => (i % 2 === 0 ? value : -value)));
}

const mistakes: Mistake[] = [
  {
    id: 'greedy',
    title: 'Taking the larger end',
    explanation:
      'Taking an end uncovers the number behind it, which may be the one that decides the ' +
      'game. Judge each end by its value minus the opponent’s best lead on what is left.',
    behaviour: {
      title: 'It plays as if it always took the larger end',
      explanation:
        'It may be choosing by the two ends alone. Taking an end uncovers the number behind it, ' +
        'so judge each end by its value minus the opponent’s best lead on what is left.',
    },
    input: [[0, 0, 1, 0]],
    symptom: 'wrong',
    solve: greedy('right'),
    variants: [{ solve: greedy('left') }],
  },
  {
    id: 'parity-on-odd-count',
    title: 'The even-or-odd argument on an odd count',
    explanation:
      'It is tempting to say that Alice wins whenever the even places hold more. But with an odd ' +
      'count both ends are even places, so after her first move it is Bob who chooses a set. ' +
      'Such a row has to be searched.',
    behaviour: {
      title: 'It answers as if the even places decided an odd count',
      explanation:
        'It may be using the even-or-odd argument, which holds only for an even count. With an ' +
        'odd count it is Bob who gets to choose a set, and the row has to be searched.',
    },
    input: [[0, 0, 1, 0, 0, 1, 1]],
    symptom: 'wrong',
    solve: (nums: number[]) => nums.length % 2 === 0 || evenMinusOdd(nums) >= 0,
  },
  {
    id: 'always-true',
    title: 'Answering true for every row',
    explanation:
      'That is right for Stone Game I, but not here. It also happens by accident when the table ' +
      'is filled from the top row down: cells read unwritten zeros below them, so the last ' +
      'lead is never negative. Fill short ranges before long ones. A best lead that starts ' +
      'at 0 has the same effect.',
    behaviour: {
      title: 'It answers true on every short row',
      explanation:
        'That is right for Stone Game I, but not here. It may come from a table filled before ' +
        'the cells that it reads, a best lead that starts at 0, or an opponent’s lead that is ' +
        'added instead of taken away.',
    },
    input: [[0, 1, 0]],
    symptom: 'wrong',
    solve: rowsTopDown,
    hasListing: true,
  },
  {
    id: 'tie-loses',
    title: 'Counting a tie as a loss',
    explanation:
      'In Predict the Winner a tie goes to the first player, so a lead of zero is enough. ' +
      'Only Stone Game I asks for more.',
    behaviour: {
      title: 'It answers as if a tie were a loss',
      explanation:
        'Here a tie goes to the first player. The last comparison may be asking for a lead ' +
        'above zero, or for more than half of the total.',
    },
    input: [[1, 1]],
    symptom: 'wrong',
    solve: tieLoses,
    hasListing: true,
  },
];

export default mistakes;
