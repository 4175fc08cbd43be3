import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'For each index, work out the lead of the player to move: their points minus the ' +
    'opponent’s. Try taking 1, 2 or 3 stones: each move is worth their sum, minus the ' +
    'opponent’s lead on the rest. Fill a table from right to left, and the sign of the first ' +
    'entry names the winner.',
  idea: 'Try 1, 2 or 3 stones: their sum, minus the opponent’s lead on the rest.',
  state: 'd(i) is the lead of the player to move, on the stones from i on.',
  recurrence: ['d(n) = 0', 'd(i) = max of sum(i, i + k − 1) − d(i + k) for k in 1…min(3, n − i)'],
  answer: ['"Alice" if d(0) > 0, else "Bob" if d(0) < 0, else "Tie"'],
  approach: 'table',
  why:
    'There are n states, and each has three moves. A recursion would go n calls deep, so use ' +
    'a loop.',
};

export default card;
