import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'You win exactly when n is not a multiple of 4. Take enough stones to leave a multiple of ' +
    '4. Whatever your opponent takes next, you can do the same again, until you take the last ' +
    'stone.',
  idea: 'Leave a multiple of 4.',
  state: 'wins(s) is true when the player to move can force a win with s stones left.',
  recurrence: ['wins(0) = false', 'wins(s) = any of not wins(s − k) for k in 1…min(3, s)'],
  answer: ['wins(n)', 'n mod 4 ≠ 0'],
  approach: 'remainder',
  why: 'One division replaces the whole table.',
};

export default card;
