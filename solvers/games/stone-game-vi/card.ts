import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'Taking a stone gives you your value for it, and also stops your opponent from getting ' +
    'theirs. So sort the stones by the sum of both values, largest first. Let the players ' +
    'take turns in that order, and compare their scores.',
  idea: 'Sort by the sum of both values, and take turns from the largest.',
  state: 'A is Alice’s score and B is Bob’s. The sign of a number is 1, 0 or −1.',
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
