import type { Card } from '../../core/card.ts';

const card: Card = {
  idea: 'A new way to score hides an old game: taking from either end.',
  state:
    'The two ends of what is left. d(l, r) is how far ahead the player to ' +
    'move finishes on that range.',
  names: ['v'],
  recurrence: [
    'leave(l, r) = sum(l…r) − d(l, r)',
    'd(l, l) = 0',
    'd(l, r) = max(leave(l + 1, r), leave(l, r − 1))',
  ],
  answer: ['d(0, n − 1)'],
  approach: 'table',
  why: 'There are about n²/2 ranges, with two moves each.',
};

export default card;
