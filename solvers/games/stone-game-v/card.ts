import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'Bob never makes a choice, so try every cut of each range of stones, and save each ' +
    'range’s best score in a memo. A cut keeps the part with the smaller sum, and is worth ' +
    'that sum plus the most that Alice can score later from that part. If the two sums are ' +
    'equal, try keeping each part.',
  idea: 'Try every cut: the smaller sum, plus the best score from that part.',
  state:
    'f(l, r) is the most that Alice can still score on the stones from l to r. cut(l, c, r) ' +
    'is what it is worth to cut them after stone c. keep(l, r) is what it is worth to keep ' +
    'them.',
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
