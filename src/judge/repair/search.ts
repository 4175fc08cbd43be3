// Proves a cause by fixing it. Edits are sifted cheaply, many to a run, on a few cases with their
// steps counted. One that gets through is then judged as any solution is.
import type { Exam } from '../../../solvers/core/exam.ts';
import type { Rewrite } from '../../../solvers/core/mistake.ts';
import type { Problem } from '../../../solvers/core/problem.ts';
import type { Args } from '../../../solvers/input/input.ts';
import { expectedOn } from '../attempt.ts';
import type { Stage } from '../cases.ts';
import { withSentinels } from '../sentinels.ts';
import { NoVerdict } from '../no-verdict.ts';
import { scaleOf } from '../shapes/index.ts';
import { TestRun } from '../test-run.ts';
import { timeLimit } from '../time-limit.ts';
import type { Edit, Report, Runner } from '../types.ts';
import { applyEdit } from './apply.ts';
import { editsTo } from './edits.ts';
import { neighboursOf } from './neighbours.ts';
import { probeInputs, probeWith } from './probe-inputs.ts';

const LONGEST_SOURCE = 20_000;
const MOST_EDITS = 10_000;

/** Edits that run out of steps get another round with more, once the rest have had theirs. */
const STEP_ALLOWANCES = [1, 8, 64];

/** The search gets as long as this many calls may take. */
const TIME_LIMITS = 2;

type Found = Pick<Report, 'repair' | 'whyNoRepair'>;

const NONE_WORKS: Found = {
  repair: null,
  whyNoRepair:
    'The judge tried small changes, one line at a time, and none of them fixed the code.',
};
const OUT_OF_TIME: Found = {
  repair: null,
  whyNoRepair:
    'The judge ran out of time while it looked for a line to fix. If this device is busy, ' +
    'another try may find one.',
};

function candidates(exam: Exam, runner: Runner, inputs: readonly Args[], report: Report): Edit[] {
  const rewrites = (areLikely: boolean): Rewrite[] =>
    exam.mistakes
      .filter(({ id }) => (id === report.diagnosis?.id) === areLikely)
      .flatMap((mistake) => mistake.rewrites ?? []);
  const all = editsTo(runner.source, runner.language === 'py' ? 'py' : 'js', {
    answers: inputs.map((input) => expectedOn(exam.problem, input)),
    isOnlySlow: report.verdict === 'too-slow',
    likelyRewrites: rewrites(true),
    otherRewrites: rewrites(false),
  });
  const edits: Edit[] = [];
  for (const edit of all) {
    // Code that does not load is fixed next to its error, or not at all.
    if (report.input || Math.abs(edit.line - (report.line ?? NaN)) <= 1) edits.push(edit);
    if (edits.length === MOST_EDITS) break;
  }
  return edits;
}

const SYNTAX_ERROR = /^(Syntax|Indentation|Tab)Error/m;

/** Running out of time or stack on a large input is no typo, and may be so near the limit that any edit could pass. */
function isWorthSearching(
  problem: Problem,
  { source }: Runner,
  { verdict, input, message }: Report,
): boolean {
  // What else stops a file from loading is mostly a test of its own, which any nonsense would silence.
  if (!input && !SYNTAX_ERROR.test(message)) return false;
  const isLarge = input !== null && problem.official.size(input) > scaleOf(problem).medium;
  return (
    source.length <= LONGEST_SOURCE &&
    !(isLarge && (verdict === 'too-slow' || verdict === 'too-deep'))
  );
}

/** An edit of one line with which the code is accepted, if one turns up in time. */
export async function findRepair(...given: Parameters<typeof search>): Promise<Found> {
  try {
    return await search(...given);
  } catch (error) {
    // The verdict stands, even if the device has become busy since.
    if (error instanceof NoVerdict) return OUT_OF_TIME;
    throw error;
  }
}

async function search(
  exam: Exam,
  runner: Runner,
  stages: readonly Stage[],
  report: Report,
): Promise<Found> {
  const { problem } = exam;
  if (!runner.sift || !isWorthSearching(problem, runner, report)) return { repair: null };
  const deadline = Date.now() + TIME_LIMITS * timeLimit(runner.language);
  const inputs = probeInputs(exam, runner.source, stages, report);
  const allStages = report.input ? [neighboursOf(exam, report.input), ...stages] : stages;
  let edits = candidates(exam, runner, inputs, report);

  for (const allowance of STEP_ALLOWANCES) {
    const unfinished: Edit[] = [];
    while (edits.length > 0) {
      const patienceMs = deadline - Date.now();
      if (patienceMs <= 0) return OUT_OF_TIME;
      const probes = inputs.map((input) => probeWith(allowance, problem, input));
      const { returned, failure } = await runner.sift({ edits, probes, patienceMs });
      unfinished.push(...edits.filter((_, i) => returned[i] === 'unfinished'));

      const edit = edits[returned.indexOf('passed')];
      if (edit) {
        const failed = await runner.changed({ source: applyEdit(runner.source, edit) }, (edited) =>
          new TestRun(
            problem,
            edited,
            withSentinels(allStages, exam, edited.source),
          ).firstFailure(),
        );
        if (!failed) return { repair: edit };
        // Edits like it would get through too.
        inputs.push(failed.miss.args);
      }
      // An edit that brought the run down is passed over.
      edits = edits.slice(returned.length + (failure ? 1 : 0));
    }
    edits = unfinished;
  }
  return report.input ? NONE_WORKS : { repair: null };
}
