// Whether code passes the cases. Why it does not is for judge.ts.
import type { Problem } from '../../solvers/core/problem.ts';
import { firstMiss, isFault, type Miss } from './attempt.ts';
import { MEDIUM, type Stage } from './cases.ts';
import { sizeOf } from './input.ts';
import type { Progress, Row, Runner } from './types.ts';

/** How often running out of time or memory is put down to the machine, if a retry then passes. */
const SECOND_CHANCES = 3;

export interface Tally {
  passed: number;
  total: number;
  longestPassed: number;
  /** The size at which a browser's stack ran out. No case as large was run after that. */
  tooDeepFrom?: number;
}

export interface Setback {
  miss: Miss;
  /** Set when the miss passes alone: the rows that were run before it. */
  earlier?: readonly Row[];
}

/** One go through the cases. */
export class Sitting {
  readonly tally: Tally;
  readonly #problem: Problem;
  readonly #runner: Runner;
  readonly #stages: readonly Stage[];
  #chances = SECOND_CHANCES;

  constructor(problem: Problem, runner: Runner, stages: readonly Stage[]) {
    this.#problem = problem;
    this.#runner = runner;
    this.#stages = stages;
    this.tally = { passed: 0, total: stages.flatMap(({ rows }) => rows).length, longestPassed: 0 };
  }

  /** Gives nothing when the code is accepted. */
  async firstSetback(onProgress?: (progress: Progress) => void): Promise<Setback | undefined> {
    for (const { name, rows } of this.#stages) {
      onProgress?.({ stage: name, passed: this.tally.passed, total: this.tally.total });
      const setback = await this.#tryRows(rows);
      if (setback) return setback;
    }
  }

  async #tryRows(given: readonly Row[]): Promise<Setback | undefined> {
    const rows = given.filter((row) => sizeOf(row) < (this.tally.tooDeepFrom ?? Infinity));
    if (rows.length === 0) return;
    const miss = await firstMiss(this.#problem, this.#runner, rows);
    const earlier = rows.slice(0, miss?.index);
    this.#count(earlier);
    if (!miss) return;
    if (miss.failure?.kind === 'compile') return { miss };

    if (this.#runner.inBrowser && miss.failure?.kind === 'too-deep' && sizeOf(miss.row) > MEDIUM) {
      this.tally.tooDeepFrom = sizeOf(miss.row);
    } else {
      const alone = await firstMiss(this.#problem, this.#runner, [miss.row]);
      if (alone) return { miss: alone };
      if (isFault(miss) || this.#chances-- === 0) return { miss, earlier };
      this.#count([miss.row]);
    }
    return this.#tryRows(rows.slice(miss.index + 1));
  }

  #count(passed: readonly Row[]): void {
    this.tally.passed += passed.length;
    this.tally.longestPassed = Math.max(this.tally.longestPassed, ...passed.map(sizeOf));
  }
}
