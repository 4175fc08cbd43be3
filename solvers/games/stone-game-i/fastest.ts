// The package's solver. O(n) time where the even-or-odd plan applies, and O(n^2) elsewhere.
import { checkRow } from '../../input/check.ts';
import { leadOf } from '../predict-the-winner/fastest.ts';
import { limits } from './limits.ts';

/** Whether Alice ends with more than Bob. Throws an InputError for a bad row. */
export function stoneGame(piles: ArrayLike<number>): boolean {
  checkRow(piles, limits);
  let evenMinusOdd = 0;
  for (let i = 0; i < piles.length; i++)
    evenMinusOdd += i % 2 === 0 ? piles[i] : -piles[i];
  return (piles.length % 2 === 0 && evenMinusOdd !== 0) || leadOf(piles) > 0;
}
