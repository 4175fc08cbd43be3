// Whether code passes the cases. Why it does not is for judge.ts.
import type { Problem } from '../../solvers/core/problem.ts';
import type { Args } from '../../solvers/input/input.ts';
import { attempt, firstMiss, isFault, type Miss } from './attempt.ts';
import type { Stage } from './cases.ts';
import { measureSlowdown } from './known-work.ts';
import { firstOutOfProportion } from './proportion.ts';
import type { Progress, Runner } from './types.ts';

/** How often running out of time or memory is blamed on the machine, if a retry then passes. */
const SECOND_CHANCES = 3;

export interface Tally {
  passed: number;
  total: number;
  /** The size of the largest case passed. */
  largestPassed: number;
}

export interface FirstFailure {
  miss: Miss;
  /** Set when the miss passes alone: the inputs that were run before it. */
  earlier?: readonly Args[];
  /** With `earlier`: how many time limits each of those calls had. */
  allowance?: number;
}

/** One pass through the cases. */
export class TestRun {
  readonly tally: Tally;
  readonly #problem: Problem;
  readonly #runner: Runner;
  readonly #stages: readonly Stage[];
  #chances = SECOND_CHANCES;
  /** Multiplies the time limit, once the device has been found busy. */
  #slowdown = 1;

  constructor(problem: Problem, runner: Runner, stages: readonly Stage[]) {
    this.#problem = problem;
    this.#runner = runner;
    this.#stages = stages;
    const total = stages.flatMap(({ inputs }) => inputs).length;
    this.tally = { passed: 0, total, largestPassed: 0 };
  }

  /** Gives nothing when the code is accepted. */
  async firstFailure(onProgress?: (progress: Progress) => void): Promise<FirstFailure | undefined> {
    for (const stage of this.#stages) {
      const { passed, total } = this.tally;
      onProgress?.({ stage: stage.name, isCases: true, passed, total });
      const failure = await this.#tryStage(stage);
      if (failure) return failure;
    }
  }

  async #tryStage(stage: Stage): Promise<FirstFailure | undefined> {
    const { inputs } = stage;
    if (inputs.length === 0) return;
    const allowance = this.#allowance(stage);
    const timed = { ...stage, allowance };
    const { miss, times } = await attempt(this.#problem, this.#runner, inputs, { allowance });
    const slow = !miss && (await firstOutOfProportion(this.#problem, this.#runner, timed, times));
    if (slow) {
      await this.#checkDevice();
      this.#count(inputs.slice(0, slow.index));
      return { miss: slow };
    }
    const earlier = inputs.slice(0, miss?.index);
    this.#count(earlier);
    if (!miss) return;
    if (miss.failure?.kind === 'compile') return { miss };

    if (!isFault(miss)) await this.#checkDevice();
    const retry = { allowance: this.#allowance(stage) };
    const alone = await firstMiss(this.#problem, this.#runner, [miss.args], retry);
    if (alone) return { miss: alone };
    if (isFault(miss) || this.#chances-- === 0) return { miss, earlier, ...retry };
    this.#count([miss.args]);
    return this.#tryStage({ ...stage, inputs: inputs.slice(miss.index + 1) });
  }

  #allowance({ allowance = 1 }: Stage): number {
    return allowance * this.#slowdown;
  }

  async #checkDevice(): Promise<void> {
    this.#slowdown = await measureSlowdown(this.#problem, this.#runner);
  }

  #count(passed: readonly Args[]): void {
    this.tally.passed += passed.length;
    for (const args of passed) {
      const size = this.#problem.official.size(args);
      this.tally.largestPassed = Math.max(this.tally.largestPassed, size);
    }
  }
}
