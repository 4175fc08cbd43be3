import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'Alice always wins, so you can just return true. The number of piles is even, so she can ' +
    'choose to get all the piles at even indices, or all those at odd indices. The total is ' +
    'odd, so one of those two sets has more stones, and she takes that one.',
  idea: 'Alice takes all the even or all the odd indices, whichever hold more.',
  recurrence: [],
  answer: ['true'],
  approach: 'parity',
  why:
    'This code checks the constraints, and uses a table for a row that breaks them. A plain ' +
    '“return true” takes O(1) time.',
  leetcodeSlug: 'stone-game',
};

export default card;
