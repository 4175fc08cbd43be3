import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'For each range of the row, work out the lead of the player to move: their points minus ' +
    'the opponent’s. Removing an end is worth the sum of the stones that are left, minus the ' +
    'opponent’s lead on those stones. Pick the better end, and fill a table so that shorter ' +
    'ranges are ready before longer ones.',
  idea: 'Try both ends: the sum of the rest, minus the opponent’s lead on it.',
  state: 'd(l, r) is the lead of the player to move, on the stones from l to r.',
  recurrence: [
    'd(l, l) = 0',
    'd(l, r) = max(sum(l + 1, r) − d(l + 1, r), sum(l, r − 1) − d(l, r − 1))',
  ],
  answer: ['d(0, n − 1)'],
  approach: 'table',
  why: 'There are about n²/2 ranges, and each has two moves.',
};

export default card;
