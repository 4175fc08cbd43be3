// The words of a verdict, the same in the terminal and on the page.
import { countOf, formatNumber } from '../../solvers/core/format.ts';
import type { Answer, Problem } from '../../solvers/core/problem.ts';
import { expectedOn, type Miss } from './attempt.ts';
import { SHALLOW, STEPS_AT_MOST } from './depth.ts';
import { explainError } from './misplaced.ts';
import { scaleOf, shapeOf } from './shapes/index.ts';
import type { Tally } from './sitting.ts';
import type { Failure, Report, Returned, Runner } from './types.ts';

type Wording = Pick<Report, 'verdict' | 'headline' | 'message'>;

const NO_CASE = { input: null, expected: null, got: null, diagnosis: null, repair: null };

const NOT_A_FAULT = 'That is a limit of the browser, and not a fault in the code.';

function whatPassed(
  { official: { unit } }: Problem,
  { passed, total, largestPassed }: Tally,
): string {
  if (total === 0) return 'It gave no answer.';
  if (passed === 0) return 'No case had passed yet.';
  return (
    `Its answers were right on ${countOf(passed, 'case')}, with up to ` +
    `${countOf(largestPassed, unit)}.`
  );
}

function wordAnswer(returned: Returned, expected: Answer): Wording {
  const got = typeof returned === 'object' ? returned.text : JSON.stringify(returned);
  const isOtherType = typeof returned !== 'object' && typeof returned !== typeof expected;
  const message = isOtherType
    ? `It returned ${got}, which has the wrong type: a ${typeof returned}, where the answer must ` +
      `be a ${typeof expected}. Best play gives ${JSON.stringify(expected)}.`
    : `It returned ${got}, and best play gives ${JSON.stringify(expected)}.`;
  return { verdict: 'wrong', headline: 'Wrong answer', message };
}

function atSize({ official }: Problem, size: number): string {
  return `at ${shapeOf(official).nameSize?.(official, size) ?? `n = ${formatNumber(size)}`}`;
}

function whySlow(problem: Problem, size: number, { largestPassed }: Tally): string {
  const { short, medium } = scaleOf(problem);
  if (size <= short) {
    return 'It ran out of time on a small input, as in a loop that never ends or a search with no memo.';
  }
  if (size > medium || size > largestPassed) {
    return 'On this one it ran out of time. Look for work that it does more than once.';
  }
  return (
    'On this one, which is no larger, it ran out of time. That can happen when a memo’s mark for ' +
    '“unsolved” is also a real value.'
  );
}

function wordOverflow(problem: Problem, size: number, tally: Tally, runner: Runner): Wording {
  const isBrowsersLimit = runner.inBrowser && size > SHALLOW;
  const at = atSize(problem, size);
  if (isBrowsersLimit && tally.total === 0) {
    return {
      verdict: 'too-deep',
      headline: `Too deep for this browser ${at}`,
      message: `The stack ran out. ${NOT_A_FAULT} Submit checks it as far as the stack allows.`,
    };
  }
  // Submit passes over a browser's limit, unless the code's work grows too fast.
  const advice = isBrowsersLimit
    ? `It also does too much: at the same rate for each ${problem.official.unit}, the largest ` +
      `input would take it over ${formatNumber(STEPS_AT_MOST)} steps.`
    : 'A table filled by a loop needs no stack.';
  return {
    verdict: 'too-deep',
    headline: `Too deep ${at}`,
    message: `${whatPassed(problem, tally)} On this one the stack ran out. ${advice}`,
  };
}

function wordFailure(
  failure: Failure,
  size: number,
  problem: Problem,
  tally: Tally,
  runner: Runner,
): Wording {
  const at = atSize(problem, size);
  const onLine = failure.line ? ` on line ${failure.line}` : '';
  const passed = whatPassed(problem, tally);
  switch (failure.kind) {
    case 'compile':
    case 'crash':
      return {
        verdict: 'error',
        headline: `${failure.kind === 'crash' ? 'Crashed' : 'The code does not load'}${onLine}`,
        message: explainError(failure, runner),
      };
    case 'memory':
      return {
        verdict: 'error',
        headline: `Out of memory ${at}`,
        message: `${passed} On this one it asked for more memory than the judge allows.`,
      };
    case 'too-slow':
      return {
        verdict: 'too-slow',
        headline: `Too slow ${at}`,
        message: `${passed} ${failure.message ?? whySlow(problem, size, tally)}`,
      };
    case 'too-deep':
      if (size > scaleOf(problem).short) return wordOverflow(problem, size, tally, runner);
      return {
        verdict: 'error',
        headline: `Endless recursion${onLine}`,
        message:
          'The stack ran out on a small input. Check that every call moves on, and that the base ' +
          'case also catches a step past the end.',
      };
  }
}

export function acceptedReport({ official: { unit } }: Problem, tally: Tally): Report {
  const { passed, total, largestPassed, tooDeepFrom } = tally;
  const upTo = `with up to ${countOf(largestPassed, unit)}`;
  const message = tooDeepFrom
    ? `All ${countOf(passed, 'case')} that this browser can run passed, ${upTo}. The other ` +
      `${formatNumber(total - passed)} were not checked: at ${countOf(tooDeepFrom, unit)} the ` +
      `recursion outgrew the stack. ${NOT_A_FAULT} The stone-games command runs them all.`
    : `All ${countOf(total, 'case')} passed, ${upTo}.`;
  return { verdict: 'accepted', headline: 'Accepted', message, passed, total, ...NO_CASE };
}

export function missReport(problem: Problem, tally: Tally, miss: Miss, runner: Runner): Report {
  const { args, failure, returned = { text: 'nothing' } } = miss;
  const expected = expectedOn(problem, args);
  const wording = failure
    ? wordFailure(failure, problem.official.size(args), problem, tally, runner)
    : wordAnswer(returned, expected);
  const { passed, total } = tally;
  const report = { ...wording, passed, total, ...NO_CASE, line: failure?.line };
  if (failure?.kind === 'compile') return report;
  return { ...report, input: args, expected, got: typeof returned === 'object' ? null : returned };
}

export function withNote(report: Report, note: string): Report {
  return { ...report, message: `${report.message}\n${note}` };
}
