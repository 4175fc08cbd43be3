// The few cases on which edits are sifted, and the steps that each gets.
// Counting steps makes an endless edit cost milliseconds. Two games would accept edits that fix
// nothing. Alice always wins Game I, so an edit must also be right on `beyondLimits`. Predict the
// Winner is small enough to pass with no memo, so code that has one gets too few steps to lose it.
import type { Exam } from '../../../solvers/core/exam.ts';
import type { Problem } from '../../../solvers/core/problem.ts';
import type { Args } from '../../../solvers/input/input.ts';
import { shortCases, type Stage } from '../cases.ts';
import { scaleOf } from '../shapes/index.ts';
import type { Probe, Report } from '../types.ts';
import { probe } from './probe.ts';

const SHORT_PROBES = 80;
const MOST_STEPS = 3_000_000;

/** A cell that is written, or a cache. */
const KEEPS_RESULTS = /\]\s*(\?\?|\|\|)?=(?!=)|\.set\(|cache|memoize/;

/** Most lists are long enough that an edit which switches a memo off runs out of any steps. */
function isAlwaysShort(problem: Problem): boolean {
  return problem.official.shape === 'list' && problem.official.maxSize < scaleOf(problem).needsMemo;
}

export function probeWith(allowance: number, problem: Problem, args: Args): Probe {
  const size = problem.official.size(args);
  const isMemoCheck = isAlwaysShort(problem) && size === problem.official.maxSize;
  const most = isMemoCheck ? 2 ** size / 8 : MOST_STEPS;
  return probe(problem, args, Math.min(allowance * (2_000 + 2 * size ** 3), most));
}

/** The size of a case that stops an edit which gives right answers by switching off a memo. */
function memoSize(problem: Problem, source: string): number {
  const isNeeded = isAlwaysShort(problem) && KEEPS_RESULTS.test(source);
  return isNeeded ? problem.official.maxSize : scaleOf(problem).needsMemo;
}

/** The quickest refusals first: most edits still fail where the code did. */
export function probeInputs(
  exam: Exam,
  source: string,
  stages: readonly Stage[],
  report: Report,
): Args[] {
  const { problem, beyondLimits = [] } = exam;
  const { size } = problem.official;
  const { input, earlierInput } = report;
  const failing = input ? [input] : [];
  const first = earlierInput
    ? [earlierInput, ...failing]
    : [...failing, ...problem.examples].sort((a, b) => size(a) - size(b));
  const short = shortCases(problem, stages);
  const stride = Math.ceil(short.length / SHORT_PROBES);
  const least = memoSize(problem, source);
  const large = stages.flatMap(({ inputs }) => inputs).find((args) => size(args) >= least);
  const spread = short.filter((_, i) => i % stride === 0);
  return [...first, ...beyondLimits, ...spread, ...(large ? [large] : [])];
}
