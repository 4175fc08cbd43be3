// The package's solver. O(n) time and space, on any row.
// The method, which is Idziaszek's, is in core/either-end-play.ts.
import { eitherEndLead } from '../../core/either-end-play.ts';
import { checkRow } from '../../input/check.ts';
import { limits } from './limits.ts';

/** Whether Alice ends with more than Bob. Throws an InputError for a bad row. */
export function stoneGame(piles: ArrayLike<number>): boolean {
  checkRow(piles, limits);
  return eitherEndLead(piles) > 0;
}
