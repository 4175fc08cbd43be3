import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'A merge scores a prefix sum: the sum of the original row, up to the stone where the ' +
    'merge stops. Go from the last stone back to the second, and keep the best lead so far ' +
    '(your points minus the opponent’s), which starts as the sum of the whole row. Stopping ' +
    'at an earlier stone is worth its prefix sum minus that lead, so keep that instead if it ' +
    'is larger.',
  idea: 'From the right, keep the better of “stop here” and “go on”.',
  state:
    'd(i) is the lead of the player to move, once the first i stones have been merged into ' +
    'one.',
  recurrence: ['d(n − 1) = sum(0, n − 1)', 'd(i) = max(d(i + 1), sum(0, i) − d(i + 1))'],
  answer: ['d(1)'],
  approach: 'running-best',
  why: 'Each state needs only the next one, so one variable replaces the table.',
};

export default card;
