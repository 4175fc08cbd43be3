import type { Work } from '../../solvers/core/problem.ts';
import { workDone } from './counts.ts';
import { record } from './record.ts';

/** An approach's work on a row, from a run that records nothing. */
export function countWork(
  source: string,
  entry: string,
  row: readonly number[],
  work: Work,
): number {
  const recording = record(source, entry, [row], { countOnly: true });
  if (recording.failure) throw new Error(recording.failure.message);
  return workDone(recording, source, work);
}
