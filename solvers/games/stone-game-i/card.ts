import type { Card } from '../../core/card.ts';

const card: Card = {
  idea:
    'Alice can take all the even places or all the odd ones, and an odd total ' +
    'makes one set the larger.',
  state: 'None: within LeetCode’s limits there is nothing to search.',
  names: ['v'],
  recurrence: [],
  answer: ['true'],
  approach: 'parity',
  why: 'One pass checks the conditions. A bare “return true” is O(1).',
  leetcodeSlug: 'stone-game',
};

export default card;
