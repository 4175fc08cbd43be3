import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'First return false if all the numbers add up to less than the target. Then try each ' +
    'unused number: you win if it makes the total reach the target, or if your opponent loses ' +
    'after it. Save each result in a memo, whose key is the set of used numbers, stored as ' +
    'one bit for each number (a bitmask).',
  idea: 'Memoize on the set of used numbers, stored as a bitmask.',
  state: 'U is the set of used numbers. wins(U) is true when the player to move can force a win.',
  names: ['m', 't'],
  recurrence: ['wins(U) = any of sum(U) + k ≥ t or not wins(U ∪ {k}) for k in 1…m where k ∉ U'],
  answer: ['true if t = 0, else false if m × (m + 1) / 2 < t, else wins(∅)'],
  approach: 'memo',
  why: 'There are 2ᵐ sets, and each has up to m moves.',
};

export default card;
