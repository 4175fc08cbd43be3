// Whether code passes the cases. Why it does not is for judge.ts.
import type { Problem } from '../../solvers/core/problem.ts';
import type { Args } from '../../solvers/input/input.ts';
import { attempt, firstMiss, isFault, type Miss } from './attempt.ts';
import type { Stage } from './cases.ts';
import { growsTooFast, SHALLOW } from './depth.ts';
import { isOutOfProportion, proportionFailure } from './proportion.ts';
import type { Progress, Runner } from './types.ts';

/** How often running out of time or memory is put down to the machine, if a retry then passes. */
const SECOND_CHANCES = 3;

/** A call must be out of proportion to its yardstick in this many runs, one after another. */
const TIMINGS = 3;

export interface Tally {
  passed: number;
  total: number;
  /** The size of the largest case passed. */
  largestPassed: number;
  /** The size at which a browser's stack ran out. No case as large was run after that. */
  tooDeepFrom?: number;
}

export interface Setback {
  miss: Miss;
  /** Set when the miss passes alone: the inputs that were run before it. */
  earlier?: readonly Args[];
}

/** One go through the cases. */
export class Sitting {
  readonly tally: Tally;
  readonly #problem: Problem;
  readonly #runner: Runner;
  readonly #stages: readonly Stage[];
  #chances = SECOND_CHANCES;
  #largestPassed: Args | undefined;

  constructor(problem: Problem, runner: Runner, stages: readonly Stage[]) {
    this.#problem = problem;
    this.#runner = runner;
    this.#stages = stages;
    const total = stages.flatMap(({ inputs }) => inputs).length;
    this.tally = { passed: 0, total, largestPassed: 0 };
  }

  /** Gives nothing when the code is accepted. */
  async firstSetback(onProgress?: (progress: Progress) => void): Promise<Setback | undefined> {
    for (const stage of this.#stages) {
      const { passed, total } = this.tally;
      onProgress?.({ stage: stage.name, isCases: true, passed, total });
      const setback = await this.#tryStage(stage);
      if (setback) return setback;
    }
  }

  async #tryStage(stage: Stage, timingsLeft: number = TIMINGS): Promise<Setback | undefined> {
    const { allowance, isTimed } = stage;
    const { size } = this.#problem.official;
    const inputs = stage.inputs.filter((args) => size(args) < (this.tally.tooDeepFrom ?? Infinity));
    if (inputs.length === 0) return;
    const { miss, times } = await attempt(this.#problem, this.#runner, inputs, { allowance });
    if (!miss && isTimed && isOutOfProportion(times)) {
      if (timingsLeft > 1) return this.#tryStage(stage, timingsLeft - 1);
      const [yardstick, args] = inputs;
      this.#count([yardstick]);
      return { miss: { args, index: 1, failure: proportionFailure(this.#problem, yardstick) } };
    }
    const earlier = inputs.slice(0, miss?.index);
    this.#count(earlier);
    if (!miss) return;
    if (miss.failure?.kind === 'compile') return { miss };

    if (this.#runner.inBrowser && miss.failure?.kind === 'too-deep' && size(miss.args) > SHALLOW) {
      const passed = this.#largestPassed;
      if (passed && (await growsTooFast(this.#problem, this.#runner, passed))) return { miss };
      this.tally.tooDeepFrom = size(miss.args);
    } else {
      const alone = await firstMiss(this.#problem, this.#runner, [miss.args], { allowance });
      if (alone) return { miss: alone };
      if (isFault(miss) || this.#chances-- === 0) return { miss, earlier };
      this.#count([miss.args]);
    }
    return this.#tryStage({ ...stage, inputs: inputs.slice(miss.index + 1) });
  }

  #count(passed: readonly Args[]): void {
    this.tally.passed += passed.length;
    for (const args of passed) {
      const size = this.#problem.official.size(args);
      if (size <= this.tally.largestPassed) continue;
      this.tally.largestPassed = size;
      this.#largestPassed = args;
    }
  }
}
