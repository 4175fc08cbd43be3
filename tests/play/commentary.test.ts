import { expect, test } from 'vitest';
import { lastMove, preview, result } from '../../src/play/commentary.ts';
import { reviewTurns } from '../../src/play/hindsight.ts';
import { movesOf, play } from '../../src/play/match.ts';
import { ii, iii, played } from './games.ts';

const previews = (match, hints) => movesOf(match).map((move) => preview(match, move, hints));

test('a preview says what M becomes, and gives a worth only with hints on', () => {
  const match = played(ii, [2, 7, 9, 4, 4]);
  expect(previews(match, false)).toEqual([
    'Take the 2, keeping M = 1.',
    'Take 2 + 7 = 9, making M = 2.',
  ]);
  expect(previews(match, true)).toEqual([
    'Take the 2, keeping M = 1. Worth 10: a best move.',
    'Take 2 + 7 = 9, making M = 2. Worth 9: 1 short of the best.',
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
    'Alice takes the 2: at worst she now finishes with 10, and grabbing 2 + 7 = 9 would cost 1 stone.',
  ],
  [
    played(iii, [1, 2, 3, 7], [], asBob),
    'Alice takes 1 + 2 + 3 = 6: at worst she now finishes 1 behind, and any other move would cost at least 6 in lead.',
  ],
  [
    played(iii, [1, 2, -1, -5], [1]),
    'Bob takes the −1: at worst he now finishes 1 ahead, and the other move would cost 10 in lead.',
  ],
  [
    played(iii, [0, 0], [], asBob),
    'Alice takes the 0: at worst she now finishes level, and no other move does better.',
  ],
  [played(iii, [1, 2, 3, 7], [2]), 'Bob takes the 7, the only move.'],
  [
    played(ii, [2, 7, 9, 4, 4], [], { ...asBob, opponent: 'greedy' }),
    'Alice takes 2 + 7 = 9, the most on offer, without looking ahead.',
  ],
  [play(play(played(ii, [2, 7, 9, 4, 4]), 0), 1), 'Bob takes the 7.'],
])('the opponent’s explanation %# is true of its move', (match, sentence) => {
  expect(lastMove(match)).toBe(sentence);
});

test('a result names the winner first', () => {
  expect(result({ alice: -2, bob: -1 })).toBe('Bob wins, −1 to −2');
  expect(result({ alice: 6, bob: 6 })).toBe('Alice and Bob tie at 6');
});
