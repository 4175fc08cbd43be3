import type { Card } from '../../core/card.ts';

const card: Card = {
  idea: 'Games played side by side combine by XOR, and a Nim heap counts as its ' + 'size.',
  state:
    'Each heap alone. Its Grundy value g(s) is the least number that no next ' +
    'position has: their mex.',
  names: ['v'],
  recurrence: ['g(s) = mex of g(s − k) for k in 1…s', 'X = xor of g(v[i]) for i in 0…n − 1'],
  answer: ['X ≠ 0'],
  approach: 'xor',
  why: 'Here g(s) = s, so it is one pass over the n heaps.',
  leetcodeSlug: 'game-of-nim',
};

export default card;
