import type { Card } from '../../core/card.ts';

const card: Card = {
  idea:
    'What is left is always a range, and an end is worth its number minus the ' +
    'opponent’s lead on the rest.',
  state:
    'The two ends of what is left. d(l, r) is how far ahead the player to ' +
    'move finishes on that range.',
  names: ['v'],
  recurrence: ['d(l, l) = v[l]', 'd(l, r) = max(v[l] − d(l + 1, r), v[r] − d(l, r − 1))'],
  answer: ['d(0, n − 1) ≥ 0'],
  approach: 'memo',
  why: 'There are about n²/2 ranges, with two moves each.',
};

export default card;
