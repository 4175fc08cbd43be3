// The words of a verdict, the same in the terminal and on the page.
import { countOf, formatNumber } from '../../solvers/core/format.ts';
import type { Answer, Problem } from '../../solvers/core/problem.ts';
import type { Miss } from './attempt.ts';
import { MEDIUM, SHORT } from './cases.ts';
import { sizeOf } from './input.ts';
import { explainError } from './misplaced.ts';
import type { Tally } from './sitting.ts';
import type { Failure, Report, Returned, Runner } from './types.ts';

type Wording = Pick<Report, 'verdict' | 'headline' | 'message'>;

const NO_CASE = { input: null, expected: null, got: null, diagnosis: null, repair: null };

const NOT_A_FAULT = 'That is a limit of the browser, and not a fault in the code.';

function whatPassed({ item }: Problem, { passed, total, longestPassed }: Tally): string {
  if (total === 0) return 'It gave no answer.';
  if (passed === 0) return 'No case had passed yet.';
  return (
    `Its answers were right on ${countOf(passed, 'case')}, with up to ` +
    `${countOf(longestPassed, item)}.`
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

function whySlow(size: number, { longestPassed }: Tally): string {
  if (size <= SHORT) return 'It ran out of time on a short input, as in a loop that never ends.';
  if (size > MEDIUM || size > longestPassed) {
    return 'On this one it ran out of time. Look for work that it does more than once.';
  }
  return (
    'On this one, which is no larger, it ran out of time. That can happen when a memo’s mark for ' +
    '“unsolved” is also a real value.'
  );
}

function wordOverflow(size: number, onLine: string, passed: string, runner: Runner): Wording {
  if (size <= SHORT) {
    return {
      verdict: 'error',
      headline: `Endless recursion${onLine}`,
      message:
        'The stack ran out on a short input. Check that every call moves on, and that the base ' +
        'case also catches a step past the end.',
    };
  }
  const isBrowsersLimit = runner.inBrowser && size > MEDIUM;
  return {
    verdict: 'too-deep',
    headline: `Too deep ${isBrowsersLimit ? 'for this browser ' : ''}at n = ${formatNumber(size)}`,
    message: isBrowsersLimit
      ? `The stack ran out. ${NOT_A_FAULT} Submit checks it as far as the stack allows.`
      : `${passed} On this one the stack ran out. A table filled by a loop needs no stack.`,
  };
}

function wordFailure(
  failure: Failure,
  size: number,
  problem: Problem,
  tally: Tally,
  runner: Runner,
): Wording {
  const at = `at n = ${formatNumber(size)}`;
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
        message: `${passed} ${whySlow(size, tally)}`,
      };
    case 'too-deep':
      return wordOverflow(size, onLine, passed, runner);
  }
}

export function acceptedReport({ item }: Problem, tally: Tally): Report {
  const { passed, total, longestPassed, tooDeepFrom } = tally;
  const upTo = `with up to ${countOf(longestPassed, item)}`;
  const message = tooDeepFrom
    ? `All ${countOf(passed, 'case')} that this browser can run passed, ${upTo}. The other ` +
      `${formatNumber(total - passed)} were not checked: at ${countOf(tooDeepFrom, item)} the ` +
      `recursion outgrew the stack. ${NOT_A_FAULT} The stone-games command runs them all.`
    : `All ${countOf(total, 'case')} passed, ${upTo}.`;
  return { verdict: 'accepted', headline: 'Accepted', message, passed, total, ...NO_CASE };
}

export function missReport(problem: Problem, tally: Tally, miss: Miss, runner: Runner): Report {
  const { row, failure, returned = { text: 'nothing' } } = miss;
  const expected = problem.solve(row);
  const wording = failure
    ? wordFailure(failure, sizeOf(row), problem, tally, runner)
    : wordAnswer(returned, expected);
  const { passed, total } = tally;
  const report = { ...wording, passed, total, ...NO_CASE, line: failure?.line };
  if (failure?.kind === 'compile') return report;
  return { ...report, input: row, expected, got: typeof returned === 'object' ? null : returned };
}

export function withNote(report: Report, note: string): Report {
  return { ...report, message: `${report.message}\n${note}` };
}
