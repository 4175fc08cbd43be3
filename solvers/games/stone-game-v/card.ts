import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'Bob never makes a choice, so just try every cut of each range, and memoize on the range. ' +
    'A cut is worth the smaller of its two sums, plus the most that Alice can score later ' +
    'from that part. If the two sums are equal, try both parts.',
  idea: 'Try every cut: the smaller sum, plus the best score from that part.',
  state:
    'f(l, r) is the most that Alice can still score on the stones from l to r. She cuts after ' +
    'stone c.',
  recurrence: [
    'f(l, l) = 0',
    'f(l, r) = max of cut(l, c, r) for c in l…r − 1',
    'cut(l, c, r) = keep(l, c) if sum(l, c) < sum(c + 1, r), else keep(c + 1, r) if sum(l, c) > sum(c + 1, r), else max(keep(l, c), keep(c + 1, r))',
    'keep(l, r) = sum(l, r) + f(l, r)',
  ],
  answer: ['f(0, n − 1)'],
  approach: 'memo',
  why: 'There are O(n²) ranges, and each has up to n cuts.',
};

export default card;
