import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'You win exactly when n is not a multiple of 4. Take 1, 2 or 3 stones, so that your ' +
    'opponent gets a multiple of 4. Whatever they take, you can give them a multiple of 4 ' +
    'again, until you take the last stone.',
  idea: 'Leave a multiple of 4.',
  state: 'wins(s) is true when the player to move can force a win with s stones left.',
  recurrence: ['wins(0) = false', 'wins(s) = any of not wins(s − k) for k in 1…min(3, s)'],
  answer: ['wins(n)', 'n mod 4 ≠ 0'],
  approach: 'remainder',
  why: 'The code computes one remainder, and needs no table.',
};

export default card;
