import type { Card } from '../../core/card.ts';

const card: Card = {
  idea: 'Merge positions that play alike until only two cases remain.',
  state: 'Three counts. c(r) is how many stones leave the remainder r when divided ' + 'by 3.',
  names: ['v'],
  recurrence: ['c(r) = count of v[i] mod 3 = r for i in 0…n − 1'],
  answer: ['c(1) > 0 and c(2) > 0 if c(0) mod 2 = 0, else abs(c(1) − c(2)) ≥ 3'],
  approach: 'parity',
  why: 'One pass counts the remainders.',
};

export default card;
