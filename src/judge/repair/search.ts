// Proves a cause by mending it. Edits are sifted cheaply, many to a run, on a few cases with their
// steps counted. One that gets through is then judged as any solution is.
import type { Rewrite } from '../../../solvers/core/mistake.ts';
import type { Problem } from '../../../solvers/core/problem.ts';
import { MEDIUM, SHORT, type Stage } from '../cases.ts';
import { argumentsOf, sizeOf } from '../input.ts';
import { Sitting } from '../sitting.ts';
import { timeLimit } from '../time-limit.ts';
import type { Edit, Exam, Probe, Report, Row, Runner } from '../types.ts';
import { applyEdit } from './apply.ts';
import { editsTo } from './edits.ts';

const LONGEST_SOURCE = 20_000;
const MOST_EDITS = 10_000;
const SHORT_PROBES = 80;

/** The first case this large stops an edit that gives right answers by switching off a memo. */
const TOO_LARGE_TO_SEARCH = 40;

/** Edits that run out of steps get another round with more, once the rest have had theirs. */
const STEP_ALLOWANCES = [1, 8, 64];
const MOST_STEPS = 3_000_000;

/** The search gets as long as this many calls may take. */
const TIME_LIMITS = 2;

function probe(problem: Problem, input: Row, allowance: number): Probe {
  const size = sizeOf(input);
  return {
    args: argumentsOf(input),
    expected: problem.solve(input),
    steps: Math.min(allowance * (2_000 + 2 * size ** 3), MOST_STEPS),
    depth: 100 + 6 * size,
  };
}

/** The quickest refusals first: most edits still fail where the code did. */
function probeInputs(problem: Problem, cases: readonly Row[], report: Report): Row[] {
  const { input, earlierInput } = report;
  const failing = input ? [input] : [];
  const first = earlierInput
    ? [earlierInput, ...failing]
    : [...failing, ...problem.examples].sort((a, b) => sizeOf(a) - sizeOf(b));
  const short = cases.filter((row) => sizeOf(row) <= SHORT);
  const stride = Math.ceil(short.length / SHORT_PROBES);
  const large = cases.filter((row) => sizeOf(row) >= TOO_LARGE_TO_SEARCH).slice(0, 1);
  return [...first, ...short.filter((_, i) => i % stride === 0), ...large];
}

function candidates(exam: Exam, runner: Runner, inputs: readonly Row[], report: Report): Edit[] {
  const rewrites = (areLikely: boolean): Rewrite[] =>
    exam.mistakes
      .filter(({ id }) => (id === report.diagnosis?.id) === areLikely)
      .flatMap((mistake) => mistake.rewrites ?? []);
  const all = editsTo(runner.source, runner.language === 'py' ? 'py' : 'js', {
    answers: inputs.map((input) => exam.problem.solve(input)),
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

/** Slowness on a large input is no slip, and so near the limit that an idle edit could pass. */
function isWorthSearching({ source }: Runner, { verdict, input }: Report): boolean {
  const isTooSlowAtScale = verdict === 'too-slow' && input !== null && sizeOf(input) > MEDIUM;
  return source.length <= LONGEST_SOURCE && !isTooSlowAtScale;
}

/** An edit of one line with which the code is accepted, if one turns up in time. */
export async function findRepair(
  exam: Exam,
  runner: Runner,
  stages: readonly Stage[],
  report: Report,
): Promise<Edit | null> {
  if (!runner.sift || !isWorthSearching(runner, report)) return null;
  const { problem } = exam;
  const deadline = Date.now() + TIME_LIMITS * timeLimit(runner.language);
  const cases = stages.flatMap(({ rows }) => rows);
  const inputs = probeInputs(problem, cases, report);
  let edits = candidates(exam, runner, inputs, report);

  for (const allowance of STEP_ALLOWANCES) {
    const unfinished: Edit[] = [];
    while (edits.length > 0) {
      const patienceMs = deadline - Date.now();
      if (patienceMs <= 0) return null;
      const probes = inputs.map((input) => probe(problem, input, allowance));
      const { returned, failure } = await runner.sift({ edits, probes, patienceMs });
      unfinished.push(...edits.filter((_, i) => returned[i] === 'unfinished'));

      const edit = edits[returned.indexOf('passed')];
      if (edit) {
        const setback = await runner.changed({ source: applyEdit(runner.source, edit) }, (edited) =>
          new Sitting(problem, edited, stages).firstSetback(),
        );
        if (!setback) return edit;
        // Edits like it would get through too.
        inputs.push(setback.miss.row);
      }
      // An edit that brought the run down is passed over.
      edits = edits.slice(returned.length + (failure ? 1 : 0));
    }
    edits = unfinished;
  }
  return null;
}
