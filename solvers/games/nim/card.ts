import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'XOR the sizes of all the heaps. Alice wins exactly when the result is not 0. From such a ' +
    'position she can always make the XOR 0, and from an XOR of 0 every move of Bob’s makes ' +
    'it nonzero again.',
  idea: 'XOR the sizes of the heaps. A result of 0 loses.',
  state:
    'g(s) is the Grundy value of a heap of s stones, and here it equals s. The mex is the ' +
    'smallest of 0, 1, 2, … that is missing.',
  recurrence: [
    'g(s) = mex of g(s − k) for k in 1…s',
    'nimSum = xor of g(heaps[i]) for i in 0…n − 1',
  ],
  answer: ['nimSum ≠ 0'],
  approach: 'xor',
  why: 'It is one pass over the n heaps.',
  leetcodeSlug: 'game-of-nim',
};

export default card;
