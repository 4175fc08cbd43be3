import type { Card } from '../../core/card.ts';

const card: Card = {
  solution:
    'Every move scores a prefix sum of the original row. Go through the row from right to ' +
    'left, and keep the best lead so far: your points minus the opponent’s. At each stone, ' +
    'either end your move there and get the prefix sum minus that best lead, or go past it ' +
    'and keep the best lead as it is.',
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
