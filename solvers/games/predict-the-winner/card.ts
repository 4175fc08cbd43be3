import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'For each range of the row, find the lead of the player whose turn it is: their points ' +
    'minus the opponent’s. Taking an end is worth its number, minus the opponent’s lead on the ' +
    'rest, so save the better end’s result in a memo. Alice wins or ties if the lead on the ' +
    'whole row is 0 or more.',
  idea: 'Taking an end is worth its number, minus the opponent’s lead on the rest.',
  state: 'd(l, r) is the lead of the player to move, on the numbers from l to r.',
  recurrence: ['d(l, l) = nums[l]', 'd(l, r) = max(nums[l] − d(l + 1, r), nums[r] − d(l, r − 1))'],
  answer: ['d(0, n − 1) ≥ 0'],
  approach: 'memo',
  why: 'There are about n²/2 ranges, and each has two moves.',
};

export default card;
