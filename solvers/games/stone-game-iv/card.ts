import type { Card } from '../../core/card.ts';

const card: Card = {
  idea: 'A pattern is not a proof: fill the table of wins and losses.',
  state: 'The stones left. wins(s) is whether the player to move can force a win.',
  names: ['n'],
  recurrence: ['wins(0) = false', 'wins(s) = any of not wins(s − k²) for k in 1…√s'],
  answer: ['wins(n)'],
  approach: 'table',
  why: 'There are n states, with up to √n moves each.',
};

export default card;
