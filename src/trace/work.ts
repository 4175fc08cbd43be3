import type { Work } from '../../solvers/core/problem.ts';
import type { Args } from '../../solvers/input/input.ts';
import { workDone } from './counts.ts';
import { record } from './record.ts';

/** An approach's work on an input, from a run that records nothing. */
export function countWork(source: string, entry: string, args: Args, work: Work): number {
  const recording = record(source, entry, args, { countOnly: true });
  if (recording.failure) throw new Error(recording.failure.message);
  return workDone(recording, source, work);
}
