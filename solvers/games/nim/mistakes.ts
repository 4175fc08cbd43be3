import type { Mistake } from '../../core/mistake.ts';
import { sumOf } from '../../core/picture.ts';
import { nimGame as winFlags } from './listings/mistakes/win-flags.ts';
import { nimGame } from './listings/xor.ts';

function hasUnpairedHeap(heaps: number[]): boolean {
  const sorted = heaps.toSorted((a, b) => a - b);
  return sorted.some((heap, i) => i % 2 === 0 && heap !== sorted[i + 1]);
}

const mistakes: Mistake[] = [
  {
    id: 'odd-total',
    title: 'An odd total wins',
    explanation:
      'That would hold if a move took one stone. Odd or even is only the last binary ' +
      'column of the heaps, and a position is lost only when every column is even.',
    behaviour: {
      title: 'It answers true just when the total is odd',
      explanation:
        'It may be adding the heaps, or looking only at the last bit of their XOR. Every bit counts.',
    },
    input: [[2]],
    symptom: 'wrong',
    solve: (heaps: number[]) => sumOf(heaps) % 2 === 1,
  },
  {
    id: 'only-pairs-lose',
    title: 'Only paired heaps lose',
    explanation:
      'Equal pairs do lose, since the opponent copies each move. But it is the binary digits ' +
      'that must pair up, and they can do so across heaps that all differ.',
    behaviour: {
      title: 'It answers false only when the heaps pair up',
      explanation:
        'It may be cancelling equal heaps and calling whatever is left a win. Unequal heaps ' +
        'can cancel too, bit by bit.',
    },
    input: [[1, 2, 3]],
    symptom: 'wrong',
    solve: hasUnpairedHeap,
  },
  {
    id: 'win-flags',
    title: 'Combining wins and losses',
    explanation:
      'Two games that are each a win can add up to a win or to a loss, so one bit a heap is ' +
      'too little: [1, 1] loses and [1, 2] wins. XOR the whole sizes.',
    behaviour: {
      title: 'It answers true just when the number of heaps is odd',
      explanation:
        'It may be reducing each heap to “win” or “loss” before combining them. The XOR needs ' +
        'each heap’s whole size.',
    },
    input: [[1, 2]],
    symptom: 'wrong',
    solve: winFlags,
    hasListing: true,
  },
  {
    id: 'values-added',
    title: 'Adding the Grundy values',
    explanation:
      'Two equal games cancel, because the second player copies the first. Adding never ' +
      'cancels. XOR is the addition in which each value undoes itself.',
    behaviour: {
      title: 'It answers true for every position',
      explanation: 'It may be combining the heaps with + or | where it needs XOR.',
    },
    input: [[1, 1]],
    symptom: 'wrong',
    solve: (heaps: number[]) => sumOf(heaps) !== 0,
  },
  {
    id: 'values-of-another-game',
    title: 'Using the Grundy values of another game',
    explanation:
      'A heap’s value depends on the moves. It is the size in Nim, and the size’s remainder by ' +
      '4 where a move takes one to three. Neither serves for the other game.',
    behaviour: {
      title: 'It plays as if a move took at most three stones',
      explanation:
        'It may be taking each heap’s remainder by 4, as in Nim Game. Here a move takes any ' +
        'number, so a heap’s value is its size.',
    },
    input: [[4]],
    symptom: 'wrong',
    solve: (heaps: number[]) => nimGame(heaps.map((heap) => heap % 4)),
  },
];

export default mistakes;
