import { expect, test } from 'vitest';
import { findProblem } from '../../src/catalog/problems.ts';
import { lastMove, preview } from '../../src/play/commentary.ts';
import { reviewTurns } from '../../src/play/hindsight.ts';
import { movesOf, playById } from '../../src/play/match.ts';
import { result } from '../../src/play/wording.ts';
import { ii, iii, played, playedOn } from './games.ts';

const previews = (match, hints) => movesOf(match).map((move) => preview(match, move, hints));

test('a preview says what M becomes, and gives a worth only with hints on', () => {
  const match = played(ii, [2, 7, 9, 4, 4]);
  expect(previews(match, false)).toEqual([
    'Take the 2, keeping M = 1.',
    'Take 2 + 7 = 9, making M = 2.',
  ]);
  expect(previews(match, true)).toEqual([
    'Take the 2, keeping M = 1. Worth 10: a best move.',
    'Take 2 + 7 = 9, making M = 2. Worth 9: 1 worse than the best.',
  ]);
});

test('moves that tie for best all count as best', () => {
  expect(previews(played(iii, [5, 0, 0]), true)).toEqual([
    'Take the 5. Worth 5: a best move.',
    'Take 5 + 0 = 5. Worth 5: a best move.',
    'Take 5 + 0 + 0 = 5. Worth 5: a best move.',
  ]);
  for (const target of [0, 1, 2]) {
    const [{ best, cost }] = reviewTurns(played(iii, [5, 0, 0], [target]));
    expect([best.length, cost]).toEqual([3, 0]);
  }
});

const asBob = { side: 'Bob' };
test.each([
  [
    played(ii, [2, 7, 9, 4, 4], [], asBob),
    'Alice takes the 2. At worst, she now finishes with 10. Taking 2 + 7 = 9 would be 1 stone worse.',
  ],
  [
    played(iii, [1, 2, 3, 7], [], asBob),
    'Alice takes 1 + 2 + 3 = 6. At worst, she now finishes 1 behind. Any other move would be at least 6 points worse for Alice.',
  ],
  [
    played(iii, [1, 2, -1, -5], [1]),
    'Bob takes the −1. At worst, he now finishes 1 ahead. The other move would be 10 points worse for Bob.',
  ],
  [
    played(iii, [0, 0], [], asBob),
    'Alice takes the 0. At worst, she now finishes in a tie. No other move is better.',
  ],
  [played(iii, [1, 2, 3, 7], [2]), 'Bob takes the 7, the only move.'],
  [
    played(ii, [2, 7, 9, 4, 4], [], { ...asBob, opponent: 'greedy' }),
    'Alice takes 2 + 7 = 9. A greedy player takes the most now, and does not look ahead.',
  ],
  [['0', '1'].reduce(playById, played(ii, [2, 7, 9, 4, 4])), 'Bob takes the 7.'],
  [
    playedOn(findProblem('nim-game'), [6], [], asBob),
    'Alice takes 2 stones, leaving 4. She can now win whatever you do. It was the only winning move.',
  ],
  [
    playedOn(findProblem('iv'), [8], [], { ...asBob, opponent: 'greedy' }),
    'Alice takes 4 stones, leaving 4. A greedy player takes the most now, and does not look ahead.',
  ],
  // Every move loses, but taking the 3 would lose at once.
  [
    played(findProblem('ix'), [3, 1], [], asBob),
    'Alice takes the 1. She has no winning move, and hopes that you make a mistake.',
  ],
])('the opponent’s explanation %# is true of its move', (match, sentence) => {
  expect(lastMove(match)).toBe(sentence);
});

test('a result names the winner first', () => {
  expect(result(played(iii, [-2, -1], [0]))).toBe('Bob wins, −1 to −2');
  expect(result(played(iii, [1, 2, 3, 6], [2]))).toBe('Alice and Bob tie at 6');
});
