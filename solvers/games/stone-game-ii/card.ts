import type { Card } from '../../core/card.ts';

const card: Card = {
  idea: 'You get every stone that your opponent does not, so leave them the least.',
  state:
    'The first pile left, and M. f(i, M) is the most stones that the player ' +
    'to move can get from pile i on.',
  names: ['v'],
  recurrence: [
    'S(i) = sum(i…n − 1)',
    'f(n, M) = 0',
    'f(i, M) = max of S(i) − f(i + X, max(M, X)) for X in 1…min(2M, n − i)',
  ],
  answer: ['f(0, 1)'],
  approach: 'memo',
  why: 'There are O(n²) states, with up to n moves each.',
};

export default card;
