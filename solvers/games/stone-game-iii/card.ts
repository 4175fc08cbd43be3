import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'For each index, find the lead of the player whose turn it is: their points from there on, ' +
    'minus the opponent’s. Taking 1, 2 or 3 stones is worth their sum, minus the opponent’s ' +
    'lead on the rest, so keep the best of the three. Fill a table from right to left, and ' +
    'Alice wins if the lead at index 0 is above 0.',
  idea: 'Taking 1, 2 or 3 stones is worth their sum, minus the opponent’s lead on the rest.',
  state: 'd(i) is the lead of the player to move, on the stones from i on.',
  recurrence: ['d(n) = 0', 'd(i) = max of sum(i, i + k − 1) − d(i + k) for k in 1…min(3, n − i)'],
  answer: ['"Alice" if d(0) > 0, else "Bob" if d(0) < 0, else "Tie"'],
  approach: 'table',
  why:
    'There are n indices, and each has up to three moves. A recursion would go n calls deep, so ' +
    'use a loop.',
};

export default card;
