import { formatNumber } from '../../solvers/core/format.ts';
import type { Recording } from './recording.ts';

/** A recording keeps no more than this: 48 MB of events, and a tree that is quick to index. */
export const LIMITS = { events: 4_000_000, calls: 50_000, cells: 4_000_000 };

/** Past a cut, calls this shallow are still kept, so that the top of the tree can be drawn. */
export const TOP_DEPTH = 8;

export type TraceLimits = typeof LIMITS;

/** Tells the reader what is missing from a recording, if anything is. */
export function describeCut({ cut, result, failure }: Recording): string | undefined {
  if (!cut) return undefined;
  const rest = result
    ? 'The rest ran unrecorded, so the answer and the counts are those of the whole run.'
    : failure
      ? 'The rest ran unrecorded, until it failed.'
      : 'The run was stopped there.';
  return `This run passed the limit of ${formatNumber(cut.limit)} recorded ${cut.of}, so the steps cover only its start. ${rest}`;
}
