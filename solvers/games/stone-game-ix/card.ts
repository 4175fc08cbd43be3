import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'Count the stones by their remainder when divided by 3. If the count with remainder 0 is ' +
    'even, Alice wins exactly when there is at least one stone of each other remainder. If it ' +
    'is odd, she wins exactly when the other two counts differ by 3 or more.',
  idea: 'Count the remainders mod 3, then check one of two cases.',
  state: 'count(x) is the number of stones whose remainder is x.',
  recurrence: ['count(x) = count of stones[i] mod 3 = x for i in 0…n − 1'],
  answer: [
    'count(1) > 0 and count(2) > 0 if count(0) mod 2 = 0, else abs(count(1) − count(2)) ≥ 3',
  ],
  approach: 'parity',
  why: 'One pass counts the remainders.',
};

export default card;
