import { firstMiss, isFault, type Miss } from './attempt.ts';
import { buildStages, SHORT, type Stage } from './cases.ts';
import { DEPENDS_ON_EARLIER_CALLS, diagnoseFault, diagnoseSlowness } from './diagnose.ts';
import { sizeOf } from './input.ts';
import { findRepair } from './repair/search.ts';
import { acceptedReport, missReport, withNote } from './report.ts';
import { bySimplicity } from './rows.ts';
import { shrink } from './shrink.ts';
import { Sitting, type Setback, type Tally } from './sitting.ts';
import { stretched } from './time-limit.ts';
import type { Exam, Progress, Report, Row, Runner } from './types.ts';

/** For trying the cases that are simpler than the one that failed. */
const SIMPLER_CASES_MS = 1_000;

/** Works out why code failed, and passes on each finding as soon as it is made. */
class Inquiry {
  readonly #exam: Exam;
  readonly #runner: Runner;
  readonly #stages: readonly Stage[];
  readonly #tally: Tally;
  readonly #onProgress: (progress: Progress) => void;

  constructor(
    exam: Exam,
    runner: Runner,
    stages: readonly Stage[],
    tally: Tally,
    onProgress: (progress: Progress) => void,
  ) {
    this.#exam = exam;
    this.#runner = runner;
    this.#stages = stages;
    this.#tally = tally;
    this.#onProgress = onProgress;
  }

  explain({ miss, earlier }: Setback): Promise<Report> {
    if (earlier) return this.#explainLeftover(miss, earlier);
    if (isFault(miss)) return this.#explainFault(miss);
    const report = this.#report(miss, miss);
    return this.#withRepair({ ...report, diagnosis: diagnoseSlowness(this.#exam, miss) });
  }

  async #explainFault(found: Miss): Promise<Report> {
    this.#announce('Shrinking the input', this.#report(found, found), true);
    const short = this.#stages.flatMap(({ rows }) => rows.filter((row) => sizeOf(row) <= SHORT));
    const miss = await this.#simplest(found, short);
    const report = this.#report(miss, found);

    this.#announce('Comparing with known mistakes', report);
    const { printed } = await this.#runner.run([miss.row], { keepPrinted: true });
    const diagnosis = await diagnoseFault(this.#exam, this.#runner, miss, short);
    return this.#withRepair({ ...report, diagnosis, printed: printed || undefined });
  }

  async #simplest(found: Miss, short: readonly Row[]): Promise<Miss> {
    const { problem } = this.#exam;
    const simpler = short.filter((row) => bySimplicity(row, found.row) < 0).sort(bySimplicity);
    const other = await firstMiss(problem, this.#runner, simpler, stretched(SIMPLER_CASES_MS));
    const start = other && isFault(other) ? other : found;
    const row = await shrink(problem, this.#runner, start.row);
    // Shrinking runs many rows together, so its result must be seen to fail alone.
    const shrunk = row === found.row ? found : await this.#firstMiss([row]);
    return shrunk && isFault(shrunk) ? shrunk : found;
  }

  /** For a row that failed after others, but passes alone. */
  async #explainLeftover(miss: Miss, earlier: readonly Row[]): Promise<Report> {
    this.#announce('Trying it after other inputs');
    const diagnosis = DEPENDS_ON_EARLIER_CALLS;
    for (const earlierInput of earlier.slice(-5).reverse()) {
      const again = await this.#firstMiss([earlierInput, miss.row]);
      if (again?.index === 1) {
        return this.#withRepair({ ...this.#report(again), diagnosis, earlierInput });
      }
    }
    const again = await this.#firstMiss([...earlier, miss.row]);
    if (again?.index === miss.index) return { ...this.#report(miss), diagnosis };
    // No repair is sought, since any edit to such code could pass by luck.
    const note = 'Run again, it passed this input, so it does not always behave the same way.';
    return withNote(this.#report(miss), note);
  }

  async #withRepair(report: Report): Promise<Report> {
    if (!this.#runner.sift) return report;
    // A file that does not load is searched at once, and its caller may have more to say of it.
    if (report.input) this.#announce('Looking for a line to mend', report);
    return { ...report, repair: await findRepair(this.#exam, this.#runner, this.#stages, report) };
  }

  #firstMiss(rows: readonly Row[]): Promise<Miss | undefined> {
    return firstMiss(this.#exam.problem, this.#runner, rows);
  }

  #announce(stage: string, report?: Report, isShrinking?: boolean): void {
    const { passed, total } = this.#tally;
    this.#onProgress({ stage, passed, total, report, isShrinking });
  }

  /** `found` is the case that first showed the fault. */
  #report(miss: Miss, found?: Miss): Report {
    const report = missReport(this.#exam.problem, this.#tally, miss, this.#runner);
    if (!found || !this.#isRare(found)) return report;
    const note = 'This input is within LeetCode’s limits, but LeetCode’s tests may miss it.';
    return withNote(report, note);
  }

  /** True where it took an unusual case, and not just a large one, to show the fault. */
  #isRare({ row, failure }: Miss): boolean {
    if (this.#exam.hardRows.includes(row)) return true;
    if (sizeOf(row) <= SHORT) return false;
    return !failure || (failure.kind === 'too-slow' && sizeOf(row) <= this.#tally.longestPassed);
  }
}

/** Runs a reader's code on every case, and explains the first one that it fails. */
export async function judge(
  exam: Exam,
  runner: Runner,
  onProgress: (progress: Progress) => void = () => {},
  stages: readonly Stage[] = buildStages(exam),
): Promise<Report> {
  const sitting = new Sitting(exam.problem, runner, stages);
  const setback = await sitting.firstSetback(onProgress);
  if (!setback) return acceptedReport(exam.problem, sitting.tally);
  return new Inquiry(exam, runner, stages, sitting.tally, onProgress).explain(setback);
}
