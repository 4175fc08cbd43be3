import type { Card } from '../../core/card.ts';

const card: Card = {
  idea: 'When the past limits the moves, the state is a set, held as a bitmask.',
  state:
    'The set U of numbers used, from which the total follows. wins(U) is ' +
    'whether the player to move can force a win.',
  names: ['m', 't'],
  recurrence: [
    'wins(U) = false if sum(U) ≥ t, else any of not wins(U ∪ {k}) for k in 1…m where k ∉ U',
  ],
  answer: ['true if t = 0, else m × (m + 1) / 2 ≥ t and wins(∅)'],
  approach: 'memo',
  why: 'There are 2ᵐ sets, with up to m moves each.',
};

export default card;
