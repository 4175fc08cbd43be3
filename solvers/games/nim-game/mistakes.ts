import type { KnownMistake } from '../../core/mistake.ts';

const mistakes: KnownMistake[] = [
  {
    id: 'period-of-three',
    title: 'Taking the remainder by 3',
    explanation:
      'One move takes at most 3 stones, but the pattern repeats every 4. That is because you can ' +
      'answer any move so that the two moves take 4 stones together: 1 + 3, 2 + 2 or 3 + 1. Take ' +
      'the remainder by 4.',
    behaviour: {
      title: 'It answers as if the multiples of 3 were the losses',
      explanation:
        'It may assume that the pattern repeats every 3 stones, or leave out the move that takes ' +
        'three. You can answer any move so that the two moves take 4 stones together.',
    },
    input: [3],
    approach: 'remainder',
    patch: { ts: { '% 4': '% 3' } },
  },
  {
    id: 'greedy',
    title: 'Always taking as many stones as you can',
    explanation:
      'Stones score nothing in this game, so taking more does not help. What matters is the heap ' +
      'that you leave. Look for a move that leaves the opponent a losing heap.',
    behaviour: {
      title: 'It plays as if both players always took as many stones as they could',
      explanation:
        'It may be counting turns of three stones each. Sometimes only a smaller move leaves the ' +
        'opponent a losing heap.',
    },
    input: [5],
    approach: 'table',
    patch: { ts: { 'left - k': 'Math.max(0, left - 3)' } },
  },
  {
    id: 'last-stone-loses',
    title: 'Starting the pattern at 1 instead of 0',
    explanation:
      'The first losing heap is the empty one: the opponent has just taken the last stone and ' +
      'won. So the losses are 0, 4, 8 and so on. The pattern 1, 5, 9 belongs to another game, in ' +
      'which taking the last stone loses.',
    behaviour: {
      title: 'It answers as if taking the last stone lost',
      explanation:
        'The empty heap may count as a win for the player to move. Or the pattern of losses may ' +
        'start at 1 instead of 0.',
    },
    input: [1],
    approach: 'remainder',
    patch: { ts: { '!== 0': '!== 1' } },
    isBugToFind: true,
  },
];

export default mistakes;
