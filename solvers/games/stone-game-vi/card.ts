import type { Card } from '../../core/card.ts';

const card: Card = {
  idea: 'A stone is worth what you gain plus what you deny, and at that price ' + 'greed is right.',
  state: 'None. w lists the stones’ worths, largest first, and Alice gets every ' + 'other one.',
  names: ['a', 'b'],
  recurrence: [
    'w = ranking of a[i] + b[i] for i in 0…n − 1',
    'A = sum of w[i] for i in 0…n − 1 where i mod 2 = 0',
    'B = sum of b[i] for i in 0…n − 1',
  ],
  answer: ['sign(A − B)'],
  approach: 'sort',
  why: 'It is one sort and one pass.',
};

export default card;
