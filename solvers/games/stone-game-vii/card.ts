import type { Card } from '../../core/card.ts';

const card: Card = {
  idea: 'A new way to score hides an old game: taking from either end.',
  state:
    'The two ends of what is left. f(l, r) is how far ahead the player to ' +
    'move finishes on that range.',
  names: ['v'],
  recurrence: [
    'leave(l, r) = sum(l…r) − f(l, r)',
    'f(l, l) = 0',
    'f(l, r) = max(leave(l + 1, r), leave(l, r − 1))',
  ],
  answer: ['f(0, n − 1)'],
  approach: 'table',
  why: 'There are about n²/2 ranges, with two moves each.',
};

export default card;
