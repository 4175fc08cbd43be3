import type { Mistake } from '../../core/mistake.ts';
import { canWinNim as lastStoneLoses } from './listings/mistakes/last-stone-loses.ts';

const mistakes: Mistake[] = [
  {
    id: 'period-of-three',
    title: 'Taking the remainder by 3',
    explanation:
      'Three is the most that one move takes, but the period is what a move and its reply can ' +
      'always be made to take together: 1 + 3, 2 + 2 or 3 + 1. Take the remainder by 4.',
    behaviour: {
      title: 'It answers as if the multiples of 3 were the losses',
      explanation:
        'It may be taking the largest move for the period, or leaving out the move that takes ' +
        'three. A move and its reply can always be made to take four.',
    },
    input: [3],
    symptom: 'wrong',
    solve: (n: number) => n % 3 !== 0,
  },
  {
    id: 'greedy',
    title: 'Always taking the most',
    explanation:
      'Stones score nothing here, so taking more gains nothing. What counts is the heap that ' +
      'you leave. Look for a move that leaves the opponent a loss.',
    behaviour: {
      title: 'It plays as if both players always took the most',
      explanation:
        'It may be counting turns of three stones. A smaller move can be the only one that ' +
        'leaves the opponent a loss.',
    },
    input: [5],
    symptom: 'wrong',
    solve: (n: number) => Math.ceil(n / 3) % 2 === 1,
  },
  {
    id: 'last-stone-loses',
    title: 'An empty heap counts as a win',
    explanation:
      'A player who faces an empty heap has just seen the opponent take the last stone, and has ' +
      'lost. Calling that a win solves the game in which the last stone loses.',
    behaviour: {
      title: 'It answers as if taking the last stone lost',
      explanation:
        'The empty heap may be marked as a win for the player to move, or the pattern may be ' +
        'counted from 1 where it starts at 0.',
    },
    input: [1],
    symptom: 'wrong',
    solve: lastStoneLoses,
    hasListing: true,
  },
];

export default mistakes;
