import type { Card } from '../../core/card.ts';

const card: Card = {
  idea: 'Bob never chooses, so there is no minimax: try every place to cut the ' + 'range.',
  state:
    'The two ends of what is left. f(l, r) is the most that Alice can still ' +
    'score. A cut makes a front and a back, and she may keep one with at ' +
    'most half the weight.',
  names: ['v'],
  recurrence: [
    'f(l, l) = 0',
    'f(l, r) = max of sum(i…j) + f(i, j) for i…j in fronts and backs of l…r where sum(i…j) ≤ sum(l…r) / 2',
  ],
  answer: ['f(0, n − 1)'],
  approach: 'memo',
  why: 'There are O(n²) ranges, with up to n cuts each.',
};

export default card;
