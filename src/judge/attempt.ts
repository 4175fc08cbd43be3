import type { Answer, Problem } from '../../solvers/core/problem.ts';
import type { Args } from '../../solvers/input/input.ts';
import type { Failure, Returned } from '../languages/result.ts';
import type { Run, Runner, RunOptions } from './types.ts';

/** An input on which the code gave a wrong answer, or none. */
export interface Miss {
  args: Args;
  /** Its place in the run. */
  index: number;
  returned?: Returned;
  failure?: Failure;
}

const answers = new WeakMap<Problem, WeakMap<Args, Answer>>();

/** Solves each case once, however often it is run, and only when it is reached. */
export function expectedOn(problem: Problem, args: Args): Answer {
  const known = answers.get(problem) ?? new WeakMap<Args, Answer>();
  const answer = known.get(args) ?? problem.solve(...args);
  answers.set(problem, known.set(args, answer));
  return answer;
}

export function missesIn(problem: Problem, inputs: readonly Args[], run: Run): Miss[] {
  const misses: Miss[] = run.returned
    .map((returned, index) => ({ args: inputs[index], index, returned }))
    .filter(({ args, returned }) => returned !== expectedOn(problem, args));
  const index = run.returned.length;
  if (index < inputs.length) {
    // A run that ends early for no stated reason must not count as passed.
    const failure = run.failure ?? { kind: 'crash', message: 'The code stopped early.' };
    misses.push({ args: inputs[index], index, failure });
  }
  return misses;
}

/** Runs the code afresh on the inputs, as far as the first that it misses. */
export async function attempt(
  problem: Problem,
  runner: Runner,
  inputs: readonly Args[],
  options?: RunOptions,
): Promise<Run & { miss?: Miss }> {
  const expected = inputs.map((args) => expectedOn(problem, args));
  const run = await runner.run(inputs, { ...options, expected });
  return { ...run, miss: missesIn(problem, inputs, run)[0] };
}

export async function firstMiss(...given: Parameters<typeof attempt>): Promise<Miss | undefined> {
  return (await attempt(...given)).miss;
}

/** True for a wrong answer or a crash; false where the code only ran out of something. */
export function isFault({ failure }: Miss): boolean {
  return !failure || failure.kind === 'crash';
}
