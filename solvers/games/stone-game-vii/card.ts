import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'The stones that remain are always a range, so fill a table with the lead of the player ' +
    'to move on each range (their points minus the opponent’s). Removing an end is worth the ' +
    'sum of the stones that remain, minus the opponent’s lead on those stones. Keep the ' +
    'better of the two ends, and solve each range after the ranges inside it.',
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
