import { expect, test } from 'vitest';
import {
  afterSwap,
  describeSwap,
  scoresWith,
  combinedValuesOf,
} from '../../src/figures/stone-game-vi/owners.ts';
import { study } from '../../src/lesson/study.ts';

const values = [
  [8, 3, 6, 1, 2],
  [1, 5, 7, 9, 4],
] as const;

function leadWith(hers) {
  const { alice, bob } = scoresWith(values, hers);
  return alice - bob;
}

test('the stones of best play score as the rules say', () => {
  const { line, alice, bob } = study('stone-game-vi', ...values).play();
  const hers = line.filter((_, turn) => turn % 2 === 0).map(({ from }) => from);
  expect(scoresWith(values, hers)).toEqual({ alice, bob });
});

test('every swap moves the lead by the difference of the combined values', () => {
  const hers = [0, 1, 4];
  const combined = combinedValuesOf(values);
  for (const gives of hers) {
    for (const gets of [2, 3]) {
      const moved = leadWith(afterSwap(hers, { gives, gets })) - leadWith(hers);
      expect(moved).toBe(combined[gets] - combined[gives]);
    }
  }
});

test('a swap is told from both sides', () => {
  expect(describeSwap(values, { gives: 0, gets: 3 })).toBe(
    'Alice’s score falls by 7, and Bob’s falls by 8. So her lead rises by 1. ' +
      'She gave up a combined value of 9, and got one of 10.',
  );
});
