import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'You get all the stones that are left, minus those that your opponent gets. So try every ' +
    'number of piles that you may take, and choose the one that leaves your opponent the fewest ' +
    'stones. Save each result in a memo, whose key is M and the index of the first remaining ' +
    'pile.',
  idea: 'You get all the stones that are left, minus those that the opponent gets.',
  state: 'f(i, M) is the most stones that the player to move can get from pile i on.',
  recurrence: [
    'f(n, M) = 0',
    'f(i, M) = max of sum(i, n − 1) − f(i + X, max(M, X)) for X in 1…min(2M, n − i)',
  ],
  answer: ['f(0, 1)'],
  approach: 'memo',
  why: 'There are O(n²) pairs of i and M, and each has up to n moves.',
};

export default card;
