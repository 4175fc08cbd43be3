import type { Card } from '../../core/card.ts';

const card: Card = {
  idea:
    'Neighbouring states share all their moves but one, so the loop shrinks ' +
    'to “stop here or go on”.',
  state:
    'How many stones have been merged into the first. d(i) is how far ahead ' +
    'the player to move finishes.',
  names: ['v'],
  recurrence: [
    'P(i) = sum(0…i − 1)',
    'd(n − 1) = P(n)',
    'd(i) = max(d(i + 1), P(i + 1) − d(i + 1))',
  ],
  answer: ['d(1)'],
  approach: 'running-best',
  why: 'Each state reads only the next, so one variable holds the table.',
};

export default card;
