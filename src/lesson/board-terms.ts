import { checkRow } from '../../solvers/input/check.ts';
import type { Problem } from '../../solvers/core/problem.ts';
import { boardLimits } from '../play/limits.ts';
import type { Terms } from '../play/match.ts';

/** The part of a problem that is sent to a board, once the row that a lesson chose is checked. */
export function boardTerms({ slug, item, value, limits }: Problem, row?: readonly number[]): Terms {
  if (row) checkRow(row, boardLimits(limits), item);
  return { slug, item, value };
}
