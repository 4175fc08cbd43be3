// The package's solver. O(n) time and space; the line of play takes O(n^2).
// The method, which is Idziaszek's, is in core/either-end-play.ts.
import { eitherEndLead, eitherEndLine } from '../../core/either-end-play.ts';
import { playOf, takingTurns, type Line, type Play } from '../../core/line.ts';
import { checkRow } from '../../input/check.ts';
import { limits } from './limits.ts';

/** Whether the first player at least ties. Throws an InputError for a bad row. */
export function predictTheWinner(nums: ArrayLike<number>): boolean {
  checkRow(nums, limits);
  return eitherEndLead(nums) >= 0;
}

/** Scores and a line of best play. Of equal moves it takes the left. */
export function bestPlay(nums: ArrayLike<number>): Play {
  checkRow(nums, limits);
  return playOf(nums, eitherEndLine(nums));
}

export function bestLine(nums: ArrayLike<number>): Line {
  return takingTurns(nums, bestPlay(nums).line);
}
