import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'When you take a stone, you score your value for it, and also stop your opponent from ' +
    'scoring theirs. So sort the stones by Alice’s value plus Bob’s value, largest first. ' +
    'Give them to Alice and Bob in turn, in that order, and compare the two scores.',
  idea: 'Sort by the sum of both values, and take turns from the largest.',
  state:
    'A is Alice’s score and B is Bob’s. sign(x) is 1 if x is positive, −1 if it is negative, ' +
    'and 0 if it is 0.',
  names: ['a', 'b'],
  recurrence: [
    'order = order of a[i] + b[i] for i in 0…n − 1',
    'A = sum of a[order[k]] for k in 0…n − 1 where k mod 2 = 0',
    'B = sum of b[order[k]] for k in 0…n − 1 where k mod 2 = 1',
  ],
  answer: ['sign(A − B)'],
  approach: 'sort',
  why: 'It is one sort and one pass.',
};

export default card;
