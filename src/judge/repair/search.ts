// Proves a cause by mending it. Edits are sifted cheaply, many to a run, on a few cases with their
// steps counted. One that gets through is then judged as any solution is.
import type { Exam } from '../../../solvers/core/exam.ts';
import type { Rewrite } from '../../../solvers/core/mistake.ts';
import type { Problem } from '../../../solvers/core/problem.ts';
import type { Args } from '../../../solvers/input/input.ts';
import { expectedOn } from '../attempt.ts';
import type { Stage } from '../cases.ts';
import { withSentinels } from '../sentinels.ts';
import { scaleOf } from '../shapes/index.ts';
import { Sitting } from '../sitting.ts';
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
    // Code that does not load is mended next to its error, or not at all.
    if (report.input || Math.abs(edit.line - (report.line ?? NaN)) <= 1) edits.push(edit);
    if (edits.length === MOST_EDITS) break;
  }
  return edits;
}

const SYNTAX_ERROR = /^(Syntax|Indentation|Tab)Error/m;

/** Running out of time or stack on a large input is no slip, and may be so near the limit that an idle edit could pass. */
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
export async function findRepair(
  exam: Exam,
  runner: Runner,
  stages: readonly Stage[],
  report: Report,
): Promise<Edit | null> {
  const { problem } = exam;
  if (!runner.sift || !isWorthSearching(problem, runner, report)) return null;
  const deadline = Date.now() + TIME_LIMITS * timeLimit(runner.language);
  const inputs = probeInputs(exam, runner.source, stages, report);
  const paper = report.input ? [neighboursOf(exam, report.input), ...stages] : stages;
  let edits = candidates(exam, runner, inputs, report);

  for (const allowance of STEP_ALLOWANCES) {
    const unfinished: Edit[] = [];
    while (edits.length > 0) {
      const patienceMs = deadline - Date.now();
      if (patienceMs <= 0) return null;
      const probes = inputs.map((input) => probeWith(allowance, problem, input));
      const { returned, failure } = await runner.sift({ edits, probes, patienceMs });
      unfinished.push(...edits.filter((_, i) => returned[i] === 'unfinished'));

      const edit = edits[returned.indexOf('passed')];
      if (edit) {
        const setback = await runner.changed({ source: applyEdit(runner.source, edit) }, (edited) =>
          new Sitting(problem, edited, withSentinels(paper, exam, edited.source)).firstSetback(),
        );
        if (!setback) return edit;
        // Edits like it would get through too.
        inputs.push(setback.miss.args);
      }
      // An edit that brought the run down is passed over.
      edits = edits.slice(returned.length + (failure ? 1 : 0));
    }
    edits = unfinished;
  }
  return null;
}
