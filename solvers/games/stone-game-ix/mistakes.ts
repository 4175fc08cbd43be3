import type { Mistake } from '../../core/mistake.ts';
import { safeRun } from './fastest.ts';
import { stoneGameIX as gapOfTwo } from './listings/mistakes/gap-of-two.ts';
import { stoneGameIX } from './listings/parity.ts';

function hasOneAndTwo(stones: number[]): boolean {
  return [1, 2].every((remainder) => stones.some((stone) => stone % 3 === remainder));
}

const mistakes: Mistake[] = [
  {
    id: 'needs-both-kinds',
    title: 'Always needing a 1 and a 2',
    explanation:
      'That holds when the number of 0s is even. With an odd number the turn changes hands ' +
      'once more, and three stones of one kind are enough.',
    behaviour: {
      title: 'It answers false whenever remainder 1 or remainder 2 is missing',
      explanation:
        'It may be returning early, before it looks at the multiples of 3. With an odd number ' +
        'of those, one kind of stone can be enough.',
    },
    input: [[1, 1, 1, 3]],
    symptom: 'wrong',
    solve: (stones: number[]) => hasOneAndTwo(stones) && stoneGameIX(stones),
  },
  {
    id: 'ignores-zeros',
    title: 'Ignoring the multiples of 3',
    explanation:
      'They leave the remainder as it is, but each passes the turn. Two cancel out; an odd one ' +
      'changes who runs out of safe moves.',
    behaviour: {
      title: 'It answers as if the multiples of 3 were not there',
      explanation:
        'It may be dropping them because they leave the remainder alone. Each still takes a ' +
        'turn, so their parity matters.',
    },
    input: [[1, 2, 3]],
    symptom: 'wrong',
    solve: hasOneAndTwo,
  },
  {
    id: 'gap-of-two',
    title: 'Settling for a gap of 2',
    explanation:
      'With a gap of two, the forced moves use up every stone, and then Bob wins. Alice needs a ' +
      'third, so that one is left for Bob to lose with.',
    behaviour: {
      title: 'It answers as if a gap of 2 between the remainders’ counts were enough',
      explanation:
        'The last comparison may be off by one. With a gap of two the stones run out, which is ' +
        'a win for Bob.',
    },
    input: [[1, 1, 3]],
    symptom: 'wrong',
    solve: gapOfTwo,
    hasListing: true,
  },
  {
    id: 'no-stone-loses',
    title: 'The player with no stone loses',
    explanation:
      'That is the usual ending, but not this game’s. When the stones run out Bob wins, even ' +
      'if it is his turn.',
    behaviour: {
      title: 'It plays as if whoever found no stone left lost',
      explanation:
        'The base case may ignore whose turn it is. When the stones run out Bob wins either way.',
    },
    input: [[1]],
    symptom: 'wrong',
    solve: (stones: number[]) =>
      [1, 2].some((opening) => safeRun(stones, opening).length % 2 === 1),
  },
];

export default mistakes;
