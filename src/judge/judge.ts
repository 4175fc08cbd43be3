import { attempt, isFault, missesIn, type Miss } from './attempt.ts';
import { buildStages, SHORT, type Stage } from './cases.ts';
import { diagnoseFault, diagnoseSlowness, LEFTOVER_STATE } from './diagnose.ts';
import { acceptedReport, missReport, type Tally } from './report.ts';
import { bySimplicity } from './rows.ts';
import { shrink } from './shrink.ts';
import type { Exam, Progress, Report, Row, Runner } from './types.ts';

/** How often running out of time or memory is put down to the machine, if a retry then passes. */
const SECOND_CHANCES = 3;

class Sitting {
  readonly #exam: Exam;
  readonly #runner: Runner;
  readonly #stages: readonly Stage[];
  readonly #onProgress: (progress: Progress) => void;
  readonly #tally: Tally;
  #chances = SECOND_CHANCES;

  constructor(
    exam: Exam,
    runner: Runner,
    stages: readonly Stage[],
    onProgress: (progress: Progress) => void,
  ) {
    this.#exam = exam;
    this.#runner = runner;
    this.#stages = stages;
    this.#onProgress = onProgress;
    this.#tally = { passed: 0, total: stages.flatMap(({ rows }) => rows).length, longestPassed: 0 };
  }

  async judge(): Promise<Report> {
    for (const { name, rows } of this.#stages) {
      this.#announce(name);
      const report = await this.#tryRows(rows);
      if (report) return report;
    }
    return acceptedReport(this.#exam.problem, this.#tally);
  }

  /** Gives nothing when every row passes. */
  async #tryRows(rows: readonly Row[]): Promise<Report | undefined> {
    if (rows.length === 0) return;
    const miss = await this.#firstMiss(rows);
    const earlier = rows.slice(0, miss?.index);
    this.#count(earlier);
    if (!miss) return;
    if (miss.failure?.kind === 'compile') return this.#report(miss);

    const alone = await this.#firstMiss([miss.row]);
    if (alone && isFault(alone)) return this.#explainFault(alone);
    if (alone) {
      const isSlow = alone.failure?.kind === 'too-slow';
      const diagnosis = isSlow ? diagnoseSlowness(this.#exam, alone) : null;
      return { ...this.#report(alone), diagnosis };
    }
    if (isFault(miss) || this.#chances-- === 0) return this.#explainLeftover(miss, earlier);
    this.#count([miss.row]);
    return this.#tryRows(rows.slice(miss.index + 1));
  }

  async #explainFault(found: Miss): Promise<Report> {
    const { problem } = this.#exam;
    this.#announce('Shrinking the input');
    const rows = this.#stages
      .flatMap((stage) => stage.rows.filter(({ length }) => length <= SHORT))
      .sort(bySimplicity);
    const survey = await this.#runner.run(rows);
    const failing = [found, ...missesIn(problem, rows, survey).filter(isFault)];
    const [simplest] = failing.map(({ row }) => row).sort(bySimplicity);
    // Shrinking runs many rows together, so its result must be seen to fail alone.
    const shrunk = await this.#firstMiss([await shrink(problem, this.#runner, simplest)]);
    const miss = shrunk && isFault(shrunk) ? shrunk : found;

    this.#announce('Comparing with known mistakes');
    const { returned } = survey;
    const diagnosis = await diagnoseFault(this.#exam, this.#runner, miss, { rows, returned });
    const { printed } = await this.#runner.run([miss.row], { keepPrinted: true });
    return { ...this.#report(miss), diagnosis, printed: printed || undefined };
  }

  /** For a row that failed after others, but passes alone. */
  async #explainLeftover(miss: Miss, earlier: readonly Row[]): Promise<Report> {
    this.#announce('Looking for state left over');
    for (const earlierInput of earlier.slice(-5).reverse()) {
      const again = await this.#firstMiss([earlierInput, miss.row]);
      if (again?.index === 1) {
        return { ...this.#report(again), diagnosis: LEFTOVER_STATE, earlierInput };
      }
    }
    const report = this.#report(miss);
    const again = await this.#firstMiss([...earlier, miss.row]);
    if (again?.index === miss.index) return { ...report, diagnosis: LEFTOVER_STATE };
    const note = 'Run again, it passed this input, so it does not always behave the same way.';
    return { ...report, message: `${report.message}\n${note}` };
  }

  async #firstMiss(rows: readonly Row[]): Promise<Miss | undefined> {
    return (await attempt(this.#exam.problem, this.#runner, rows))[0];
  }

  #count(passed: readonly Row[]): void {
    const tally = this.#tally;
    tally.passed += passed.length;
    tally.longestPassed = Math.max(tally.longestPassed, ...passed.map(({ length }) => length));
  }

  #announce(stage: string): void {
    this.#onProgress({ stage, passed: this.#tally.passed, total: this.#tally.total });
  }

  #report(miss: Miss): Report {
    return missReport(this.#exam.problem, this.#tally, miss, this.#runner.place);
  }
}

/** Runs a reader's code on every case, and explains the first one that it fails. */
export function judge(
  exam: Exam,
  runner: Runner,
  onProgress: (progress: Progress) => void = () => {},
  stages: readonly Stage[] = buildStages(exam),
): Promise<Report> {
  return new Sitting(exam, runner, stages, onProgress).judge();
}
