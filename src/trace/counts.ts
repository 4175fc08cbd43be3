// Counts that hold for the whole run, even when its recording was cut.
import type { Work } from '../../solvers/core/problem.ts';
import type { Recording } from './recording.ts';

export function recursiveCalls({ functions }: Recording): number {
  return functions.reduce((sum, { recursive, calls }) => sum + (recursive ? calls : 0), 0);
}

export function workDone(recording: Recording, source: string, { lines }: Work): number {
  if (!lines) return recursiveCalls(recording);
  const missing = lines.find((text) => !source.includes(text));
  if (missing) throw new Error(`The listing has no line that holds "${missing}" to count.`);
  return source
    .split('\n')
    .map((line, index) => (lines.some((text) => line.includes(text)) ? index + 1 : 0))
    .reduce((sum, line) => sum + (recording.lineHits[line] ?? 0), 0);
}
