import type { KnownMistake } from '../../core/mistake.ts';
import { timedPairs } from './cases.ts';

const mistakes: KnownMistake[] = [
  {
    id: 'out-of-reach',
    title: 'Searching for a target that cannot be reached',
    explanation:
      'If all the numbers add up to less than the target, nobody wins. But the search counts ' +
      '“no number left” as a loss, so it gives the other player a win. Compare the target with ' +
      'the sum of the numbers, m(m + 1) / 2, before you search.',
    behaviour: {
      title: 'It answers true for a target that cannot be reached',
      explanation:
        'It may count “no number left” as a loss, which makes the move before it a win. The ' +
        'check against the sum of all the numbers may be missing, or that sum may be too large.',
    },
    input: [1, 2],
    approach: 'memo',
    patch: {
      ts: { '(m * (m + 1)) / 2': 'm * (m + 1)' },
      py: { '(m + 1) // 2': '(m + 1)' },
      cpp: { '(m + 1) / 2': '(m + 1)' },
      java: { '(m + 1) / 2': '(m + 1)' },
    },
    variants: [{ changes: { '(m * (m + 1)) / 2': 'Infinity' } }],
    isBugToFind: true,
  },
  {
    id: 'memo-on-total',
    title: 'Using only the total as the memo’s key',
    explanation:
      'Two different sets of numbers can have the same total. They leave different numbers to ' +
      'pick, so one may be a win and the other a loss. Use the set of picked numbers as the key.',
    behaviour: {
      title: 'It answers as if all positions with the same total were the same',
      explanation:
        'The memo’s key may be the total, or the amount that is still needed. Two sets with the ' +
        'same total leave different numbers to pick, so the key has to be the set.',
    },
    input: [4, 9],
    approach: 'memo',
    patch: { ts: { '[used]': '[total]' } },
  },
  {
    id: 'numbers-reused',
    title: 'Taking the remainder by m + 1',
    explanation:
      'In Nim Game you can answer every move so that the two moves add up to the same amount. ' +
      'That fails here, because each number can be picked only once, and the one you need may be ' +
      'gone. The search has to track which numbers are left.',
    behaviour: {
      title: 'It plays as if a number could be picked again',
      explanation:
        'It may be using the remainder by m + 1, or its search may never record that a number is ' +
        'used.',
    },
    input: [4, 9],
    approach: 'memo',
    patch: { ts: { 'wins(0, 0)': 'desiredTotal % (m + 1) !== 0' } },
  },
  {
    id: 'zero-loses',
    title: 'Counting a target of 0 as a loss',
    explanation:
      'Inside the search, reaching the target means that the opponent has just won. But with a ' +
      'target of 0, nobody has moved yet, and the problem says that the first player wins. ' +
      'Return true for that case before you search.',
    behaviour: {
      title: 'It answers false when the target is 0',
      explanation:
        'The base case, “the opponent has reached the target”, may also be used before the first ' +
        'move. With a target of 0, the problem says that the first player wins.',
    },
    input: [1, 0],
    approach: 'memo',
    patch: {
      ts: { 'return true': 'return false' },
      py: { 'desiredTotal == 0': 'desiredTotal == 0', 'return True': 'return False' },
    },
  },
  {
    id: 'only-losses-remembered',
    title: 'Storing only the losses',
    explanation:
      'Returning as soon as you find a winning move skips the line that stores the result. Each ' +
      'winning position is then searched again every time it comes up. Store the result before ' +
      'every return.',
    behaviour: {
      title: 'It is slow on a long game with many numbers',
      explanation:
        'It may have no memo, or a memo that stores only some results. An early return can skip ' +
        'the line that stores a win.',
    },
    input: [16, 110],
    approach: 'memo',
    patch: {
      ts: { 'best = true;\nbreak;': 'return true;', 'memo[used] = best': 'memo[used] = best' },
    },
    symptom: 'slow',
    longInputs: timedPairs.map(({ args }) => args),
  },
];

export default mistakes;
