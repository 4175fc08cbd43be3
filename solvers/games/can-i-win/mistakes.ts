import type { Mistake } from '../../core/mistake.ts';
import { timedPairs } from './cases.ts';
import { canIWin, isInReach } from './fastest.ts';
import { canIWin as reachOverstated } from './listings/mistakes/out-of-reach.ts';

/** Where a memo departs from the lesson's. */
interface Changes {
  keyedOnTotal?: boolean;
  forgetsWins?: boolean;
}

function memoised(
  m: number,
  target: number,
  { keyedOnTotal, forgetsWins }: Changes = {},
): { won: boolean; calls: number } {
  const memo = new Map<number, boolean>();
  let calls = 0;
  function wins(used: number, total: number): boolean {
    calls++;
    if (total >= target) return false;
    const key = keyedOnTotal ? total : used;
    const known = memo.get(key);
    if (known !== undefined) return known;
    let best = false;
    for (let k = 1; k <= m && !best; k++) {
      const after = used | (1 << (k - 1));
      if (after !== used) best = !wins(after, total + k);
    }
    if (!(best && forgetsWins)) memo.set(key, best);
    return best;
  }
  const won = target === 0 || (isInReach(m, target) && wins(0, 0));
  return { won, calls };
}

const mistakes: Mistake[] = [
  {
    id: 'out-of-reach',
    title: 'Searching for a total that is out of reach',
    explanation:
      'When all the numbers together fall short, nobody wins. The search instead takes running ' +
      'out of numbers for a loss, and so hands the other player a win. Compare the target with ' +
      'm(m + 1) / 2 before searching.',
    behaviour: {
      title: 'It answers true for a total that cannot be reached',
      explanation:
        'It may be taking “no number left” for a loss, which makes the move before it a win. ' +
        'The check against the sum of all the numbers may be missing, or its sum too large.',
    },
    input: [1, 2],
    symptom: 'wrong',
    solve: reachOverstated,
    // With no check at all, whoever picks the last number is taken to win.
    variants: [
      {
        solve: (m: number, target: number) =>
          isInReach(m, target) ? canIWin(m, target) : m % 2 === 1,
      },
    ],
    hasListing: true,
  },
  {
    id: 'memo-on-total',
    title: 'The memo is keyed on the total alone',
    explanation:
      'Different sets reach one total and leave different numbers to pick, so they have ' +
      'different futures. The set decides the total, but not the other way round. Key the ' +
      'memo on the set.',
    behaviour: {
      title: 'It answers as if positions with one total were the same',
      explanation:
        'The memo may be keyed on the total, or on what is still needed. Two sets with one ' +
        'total leave different numbers, so the key has to be the set.',
    },
    input: [4, 9],
    symptom: 'wrong',
    solve: (m: number, target: number) => memoised(m, target, { keyedOnTotal: true }).won,
  },
  {
    id: 'numbers-reused',
    title: 'Taking the remainder by m + 1',
    explanation:
      'Answering k with m + 1 − k is the plan of Nim Game, and it needs the reply to be there ' +
      'every time. Here a number is gone once it is picked, so the state has to say which are left.',
    behaviour: {
      title: 'It plays as if a number could be picked again',
      explanation:
        'It may be using the remainder by m + 1, or a search that never marks a number as used.',
    },
    input: [4, 9],
    symptom: 'wrong',
    solve: (m: number, target: number) =>
      target === 0 || (isInReach(m, target) && target % (m + 1) !== 0),
  },
  {
    id: 'zero-loses',
    title: 'A target of 0 counts as a loss',
    explanation:
      'Inside the search, a total that is already reached means that the opponent has just ' +
      'won. At the start nobody has moved, and the problem gives that game to the first ' +
      'player. Answer it before searching.',
    behaviour: {
      title: 'It answers false when the target is 0',
      explanation:
        'The search’s base case, “the opponent has reached the total”, may be answering for ' +
        'the start too. The problem gives that game to the first player.',
    },
    input: [1, 0],
    symptom: 'wrong',
    solve: (m: number, target: number) => target > 0 && canIWin(m, target),
  },
  {
    id: 'only-losses-remembered',
    title: 'Remembering only the losses',
    explanation:
      'Returning as soon as a winning move is found skips the line that stores the result. ' +
      'Every won position is then searched again each time it is reached. Store the result on ' +
      'both ways out.',
    behaviour: {
      title: 'It is slow on a long game with many numbers',
      explanation:
        'It may have no memo, or one that keeps only some results: an early return can skip ' +
        'the line that stores a win.',
    },
    input: [16, 110],
    symptom: 'slow',
    longInputs: timedPairs.map(({ args }) => args),
    solve: (m: number, target: number) => memoised(m, target, { forgetsWins: true }).won,
    countCalls: (m: number, target: number) => ({
      mistaken: memoised(m, target, { forgetsWins: true }).calls,
      right: memoised(m, target).calls,
    }),
  },
];

export default mistakes;
