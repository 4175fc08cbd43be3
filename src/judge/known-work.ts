// Code can run out of time because the device is busy. So before the judge blames the code, it
// times a program of its own in the same runner.
import type { Problem } from '../../solvers/core/problem.ts';
import { LANGUAGES } from '../languages/index.ts';
import { entryName } from './entry-name.ts';
import { deviceIsBusy } from './no-verdict.ts';
import type { Runner } from './types.ts';

/** On a device that the time limits suit, the known work takes less than this share of one. */
const USUAL_SHARE = 0.1;

/** Past this, a fair time limit would keep the reader waiting too long. */
const MOST_SLOWDOWN = 5;

/**
 * How many time limits a call needs on this device right now: 1, unless it is busy.
 * Throws `NoVerdict` if it is too busy to judge anything.
 */
export async function measureSlowdown(problem: Problem, runner: Runner): Promise<number> {
  const signature = { ...problem.signature, name: entryName(problem, runner.source) };
  const source = LANGUAGES[runner.language].knownWork({ ...problem, signature });
  // Twice, since the first call also waits for its runner to start, and for the last one to stop.
  const inputs = [problem.examples[0], problem.examples[0]];
  const { times = [], limitMs } = await runner.changed({ source }, (known) => known.run(inputs));
  if (limitMs === undefined) return 1;
  const slowdown = Math.min(...times) / (USUAL_SHARE * limitMs);
  if (slowdown > MOST_SLOWDOWN) throw deviceIsBusy();
  return Math.max(slowdown, 1);
}
