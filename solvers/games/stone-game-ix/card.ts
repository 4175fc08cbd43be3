import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'Divide each stone by 3, and count the stones with remainder 0, with remainder 1 and with ' +
    'remainder 2. If the first count is even, Alice wins exactly when the other two counts ' +
    'are both at least 1. If the first count is odd, she wins exactly when the other two ' +
    'differ by 3 or more.',
  idea: 'Count the remainders mod 3, then check one of two cases.',
  state: 'count(x) is the number of stones that have the remainder x when divided by 3.',
  recurrence: ['count(x) = count of stones[i] mod 3 = x for i in 0…n − 1'],
  answer: [
    'count(1) > 0 and count(2) > 0 if count(0) mod 2 = 0, else abs(count(1) − count(2)) ≥ 3',
  ],
  approach: 'parity',
  why: 'One loop counts the remainders.',
};

export default card;
