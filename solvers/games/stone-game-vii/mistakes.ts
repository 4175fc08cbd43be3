import { eitherEndLead } from '../../core/either-end-play.ts';
import type { Mistake } from '../../core/mistake.ts';
import { sumOf } from '../../core/picture.ts';
import { stoneGameVII as lastStoneScores } from './listings/mistakes/last-stone-scores.ts';

function greedy(onTie: 'left' | 'right'): (stones: number[]) => number {
  return (stones) => {
    let remaining = sumOf(stones);
    let lead = 0;
    for (let left = 0, right = stones.length - 1, sign = 1; left < right; sign = -sign) {
      const gap = stones[left] - stones[right];
      const takesLeft = gap === 0 ? onTie === 'left' : gap < 0;
      remaining -= stones[takesLeft ? left++ : right--];
      lead += sign * remaining;
    }
    return lead;
  };
}

const mistakes: Mistake[] = [
  {
    id: 'greedy',
    title: 'Removing the smaller end',
    explanation:
      'That scores the most now, but it may uncover a small stone for the opponent. Judge ' +
      'each end by its score minus the opponent’s best lead on what is left.',
    behaviour: {
      title: 'It plays as if it always removed the smaller end',
      explanation:
        'It may be choosing by the two ends alone. Removing an end uncovers the stone behind ' +
        'it, so the opponent’s best lead afterwards counts too.',
    },
    input: [[2, 1, 4, 3]],
    symptom: 'wrong',
    solve: greedy('left'),
    variants: [{ solve: greedy('right') }],
  },
  {
    id: 'scores-removed-stone',
    title: 'Scoring the stone that is removed',
    explanation:
      'That is the rule of Predict the Winner. Here a move scores the stones that stay, so ' +
      'the recurrence needs the sum of the range without the removed end.',
    behaviour: {
      title: 'It plays as if a move scored the stone it removes',
      explanation:
        'It may be using the recurrence of Predict the Winner. Here a move scores the sum of ' +
        'the stones that stay.',
    },
    input: [[1, 1]],
    symptom: 'wrong',
    solve: eitherEndLead,
  },
  {
    id: 'last-stone-scores',
    title: 'The last stone is worth its value',
    explanation:
      'Removing the last stone leaves nothing, and so scores nothing. A range of one stone is ' +
      'worth 0 here, unlike in Predict the Winner.',
    behaviour: {
      title: 'It plays as if removing the last stone scored its value',
      explanation:
        'The base case, or the table’s diagonal, may hold the stone. Removing it leaves ' +
        'nothing to score.',
    },
    input: [[1, 1]],
    symptom: 'wrong',
    solve: lastStoneScores,
    hasListing: true,
  },
  {
    id: 'scores-before-removing',
    title: 'Scoring before removing',
    explanation:
      'The stone comes off first, and only the rest are scored. Take the removed end out of ' +
      'the range’s sum, and check the prefix sums’ indexes on a row of two.',
    behaviour: {
      title: 'It plays as if a move scored the removed stone as well',
      explanation:
        'It may be using the sum of the whole range, or prefix sums whose indexes are off by one.',
    },
    input: [[1, 1, 1]],
    symptom: 'wrong',
    // Under that rule a move and its reply differ by Alice's stone, so the lead is her total.
    solve: (stones: number[]) => (sumOf(stones) + eitherEndLead(stones)) / 2,
  },
];

export default mistakes;
