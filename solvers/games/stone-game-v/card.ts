import type { Card } from '../../core/card.ts';

const card: Card = {
  idea:
    'Bob never chooses, so there is no minimax: try every place to cut the ' +
    'range.',
  state:
    'The two ends of what is left. f(l, r) is the most that Alice can still ' +
    'score. She may keep a part a…b that is no heavier than the other, x…y.',
  names: ['v'],
  recurrence: [
    'keep(a, b, x, y) = sum(a…b) + f(a, b) if sum(a…b) ≤ sum(x…y), else 0',
    'f(l, l) = 0',
    'f(l, r) = max of max(keep(l, c, c + 1, r), keep(c + 1, r, l, c)) for c in l…r − 1',
  ],
  answer: ['f(0, n − 1)'],
  approach: 'memo',
  why: 'There are O(n²) ranges, with up to n cuts each.',
};

export default card;
