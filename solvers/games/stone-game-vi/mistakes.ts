import type { Mistake } from '../../core/mistake.ts';
import { sumOf } from '../../core/picture.ts';
import { stoneGameVI as sortsByDifference } from './listings/mistakes/sorts-by-difference.ts';

function ownBest(aliceValues: number[], bobValues: number[]): number {
  const values = [aliceValues, bobValues];
  // Each player's favourite is last, and of equals the first in the row.
  const wishes = values.map((own) => [...own.keys()].sort((i, j) => own[i] - own[j] || j - i));
  const taken = new Set<number>();
  const scores = [0, 0];
  while (taken.size < aliceValues.length) {
    const mover = taken.size % 2;
    const stone = wishes[mover].pop() as number;
    if (!taken.has(stone)) scores[mover] += values[mover][stone];
    taken.add(stone);
  }
  return Math.sign(scores[0] - scores[1]);
}

function sortsAsText(aliceValues: number[], bobValues: number[]): number {
  const worths = aliceValues
    .map((a, i) => a + bobValues[i])
    .sort()
    .reverse();
  const hers = worths.filter((_, turn) => turn % 2 === 0);
  return Math.sign(sumOf(hers) - sumOf(bobValues));
}

const mistakes: Mistake[] = [
  {
    id: 'greedy',
    title: 'Each takes their own best',
    explanation:
      'Taking a stone also keeps it from the opponent, and that can be worth more than its ' +
      'value to you. Rank the stones by both values added together.',
    behaviour: {
      title: 'It plays as if each player took the stone that they value most',
      explanation:
        'It may be ranking by one player’s values at a time. A stone is worth what you gain ' +
        'plus what you deny.',
    },
    input: [
      [1, 2],
      [3, 1],
    ],
    symptom: 'wrong',
    solve: ownBest,
  },
  {
    id: 'sorts-by-difference',
    title: 'Sorting by the difference',
    explanation:
      'Bob’s value counts against Alice only if Bob gets the stone. By taking it she gains her ' +
      'value and is spared his, so the two add up.',
    behaviour: {
      title: 'It plays as if the stones were ranked by Alice’s value less Bob’s',
      explanation:
        'The sort key may subtract where it should add. Taking a stone gains your value and ' +
        'denies the opponent theirs.',
    },
    input: [
      [1, 1],
      [1, 2],
    ],
    symptom: 'wrong',
    solve: sortsByDifference,
    hasListing: true,
  },
  {
    id: 'compares-totals',
    title: 'Comparing the two totals',
    explanation:
      'Nobody gets all the stones, and Alice both chooses first and may get one more. Work out ' +
      'who takes which.',
    behaviour: {
      title: 'It answers by which list has the larger total',
      explanation: 'It may be scoring every stone for both players. Each stone goes to only one.',
    },
    input: [[1], [1]],
    symptom: 'wrong',
    solve: (aliceValues: number[], bobValues: number[]) =>
      Math.sign(sumOf(aliceValues) - sumOf(bobValues)),
  },
  {
    id: 'sorts-as-text',
    title: 'Calling sort() with no comparator',
    explanation:
      'JavaScript then compares numbers as text, and puts 10 before 2. Pass a comparator that ' +
      'subtracts them.',
    behaviour: {
      title: 'It plays as if the stones’ worths were sorted as text',
      explanation:
        'In JavaScript, sort() may have been called with no comparator, which puts 10 before 2.',
    },
    input: [
      [1, 5],
      [1, 5],
    ],
    symptom: 'wrong',
    solve: sortsAsText,
  },
];

export default mistakes;
