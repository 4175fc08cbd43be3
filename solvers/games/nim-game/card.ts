import type { Card } from '../../core/card.ts';

const card: Card = {
  idea:
    'A position wins when some move leaves one that loses, and here every ' + 'fourth one loses.',
  state: 'The stones left. wins(s) is whether the player to move can force a win.',
  names: ['n'],
  recurrence: ['wins(0) = false', 'wins(s) = any of not wins(s − k) for k in 1…min(3, s)'],
  answer: ['wins(n)', 'n mod 4 ≠ 0'],
  approach: 'remainder',
  why: 'The pattern is proved, so no table is needed.',
};

export default card;
