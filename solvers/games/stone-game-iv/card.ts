import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'Fill a table that says whether the player to move wins, for each heap from 0 to n ' +
    'stones. With 0 stones, that player loses. A larger heap is a win if you can take a ' +
    'square number of stones and give your opponent a heap where they lose.',
  idea: 'Fill a table: a number wins if some square leads to a losing number.',
  state: 'wins(s) is true when the player to move can force a win with s stones left.',
  recurrence: ['wins(0) = false', 'wins(s) = any of not wins(s − k²) for k in 1…s where k² ≤ s'],
  answer: ['wins(n)'],
  approach: 'table',
  why: 'There are n states, and each has up to √n moves.',
};

export default card;
