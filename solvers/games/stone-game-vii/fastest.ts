// The package's solver. O(n) time and space; the line of play takes O(n^2).
// Alice's lead is the total of the stones that Bob removes, so each player
// wants the least: the game is "take from either end" on the negated row.
// Bob's stones add up to (the row's total + that game's lead) / 2.
import { eitherEndLead, eitherEndLine } from '../../core/either-end-play.ts';
import { turnsOf, type Line } from '../../core/line.ts';
import { sumOf } from '../../core/picture.ts';
import { checkRow } from '../../input/check.ts';
import { limits } from './limits.ts';

function negated(stones: ArrayLike<number>): Int32Array {
  const row = new Int32Array(stones.length);
  for (let i = 0; i < row.length; i++) row[i] = -stones[i];
  return row;
}

/** Alice's lead under best play. Throws an InputError for a bad row. */
export function stoneGameVII(stones: ArrayLike<number>): number {
  checkRow(stones, limits);
  return (sumOf(stones) + eitherEndLead(negated(stones))) / 2;
}

export function bestLine(stones: ArrayLike<number>): Line {
  checkRow(stones, limits);
  let remaining = sumOf(stones);
  const actions = eitherEndLine(negated(stones)).map((touches) => {
    remaining -= stones[touches.from];
    return { touches, points: remaining };
  });
  return { turns: turnsOf(actions) };
}
