import type { Mistake } from '../../core/mistake.ts';
import { winnerSquareGame as wholeHeapMissed } from './listings/mistakes/whole-heap-missed.ts';

function greedy(n: number): boolean {
  let turns = 0;
  for (let left = n; left > 0; turns++) left -= Math.floor(Math.sqrt(left)) ** 2;
  return turns % 2 === 1;
}

const mistakes: Mistake[] = [
  {
    id: 'only-squares',
    title: 'Only a square wins',
    explanation:
      'A square wins at once, but a win can take several turns. Any heap wins from which some ' +
      'square leaves the opponent a loss.',
    behaviour: {
      title: 'It answers true only for squares',
      explanation:
        'It may be looking only one move ahead. A heap also wins when some square leaves the ' +
        'opponent a loss.',
    },
    input: [3],
    symptom: 'wrong',
    solve: (n: number) => Number.isInteger(Math.sqrt(n)),
  },
  {
    id: 'greedy',
    title: 'Taking the largest square',
    explanation:
      'Stones score nothing here, and the largest square may leave a heap that the opponent ' +
      'wins. Try every square, and look for one that leaves a loss.',
    behaviour: {
      title: 'It plays as if it always took the largest square',
      explanation:
        'It may be trying only one move, or returning from the loop on its first pass. Any ' +
        'square may be the one that leaves a loss.',
    },
    input: [8],
    symptom: 'wrong',
    solve: greedy,
  },
  {
    id: 'period-of-five',
    title: 'Trusting the pattern of five',
    explanation:
      'The first losses all leave 0 or 2 when divided by 5. But each new square is a new move, ' +
      'and one of them soon joins two of those heaps. A pattern needs a proof, and this one has none.',
    behaviour: {
      title: 'It answers as if the losses repeated every five stones',
      explanation:
        'It may be using a pattern seen in the first few heaps, or trying only the smallest ' +
        'squares. The pattern stops holding once larger squares can be taken.',
    },
    input: [25],
    symptom: 'wrong',
    solve: (n: number) => n % 5 !== 0 && n % 5 !== 2,
  },
  {
    id: 'whole-heap-missed',
    title: 'The loop stops short of the whole heap',
    explanation:
      'When the heap is itself a square, taking all of it is legal and wins at once. A strict ' +
      'comparison leaves that move out, and every later answer builds on the gap.',
    behaviour: {
      title: 'It plays as if the whole heap could never be taken',
      explanation:
        'The loop over squares may stop one short, with < where it needs <=, or the empty heap ' +
        'may be marked as a win.',
    },
    input: [1],
    symptom: 'wrong',
    solve: wholeHeapMissed,
    hasListing: true,
  },
];

export default mistakes;
