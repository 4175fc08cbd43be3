import type { Card } from '../../core/card.ts';

const card: Card = {
  idea:
    'Count the mover’s lead on what is left, and both the scores and the turn ' +
    'drop out of the state.',
  state:
    'The first stone left. d(i) is how far ahead the player to move finishes ' + 'from stone i on.',
  names: ['v'],
  recurrence: ['d(n) = 0', 'd(i) = max of sum(i…i + k − 1) − d(i + k) for k in 1…min(3, n − i)'],
  answer: ['"Alice" if d(0) > 0, else "Bob" if d(0) < 0, else "Tie"'],
  approach: 'table',
  why:
    'There are n states, with three moves each. A recursion would go n calls ' +
    'deep, so use a loop.',
};

export default card;
