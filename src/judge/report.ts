// The words of a verdict, the same in the terminal and on the page.
import { countOf, formatNumber } from '../../solvers/core/format.ts';
import type { Problem } from '../../solvers/core/problem.ts';
import type { Miss } from './attempt.ts';
import { SHORT } from './cases.ts';
import type { Failure, Report, Returned } from './types.ts';

export interface Tally {
  passed: number;
  total: number;
  longestPassed: number;
}

type Wording = Pick<Report, 'verdict' | 'headline' | 'message'>;

const NO_CASE = { input: null, expected: null, got: null, diagnosis: null };

function whatPassed({ item }: Problem, { passed, total, longestPassed }: Tally): string {
  if (total === 0) return 'It gave no answer.';
  if (passed === 0) return 'No case had passed yet.';
  return (
    `Its answers were right on ${countOf(passed, 'case')}, with up to ` +
    `${countOf(longestPassed, item)}.`
  );
}

function wordAnswer(problem: Problem, returned: Returned, { row }: Miss): Wording {
  const got = typeof returned === 'object' ? returned.text : JSON.stringify(returned);
  return {
    verdict: 'wrong',
    headline: 'Wrong answer',
    message: `It returned ${got}, and best play gives ${JSON.stringify(problem.solve(row))}.`,
  };
}

function wordFailure(failure: Failure, length: number, passed: string, place: string): Wording {
  const at = `at n = ${formatNumber(length)}`;
  const onLine = failure.line ? ` on line ${failure.line}` : '';
  const message = failure.message ?? '';
  const isShort = length <= SHORT;
  switch (failure.kind) {
    case 'compile':
      return { verdict: 'error', headline: `The code does not load${onLine}`, message };
    case 'crash':
      return { verdict: 'error', headline: `Crashed${onLine}`, message };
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
        message: isShort
          ? `${passed} On a row this short, running out of time points to a loop that never ends.`
          : `${passed} On this one it ran out of time. Look for work that it does more than once.`,
      };
    case 'too-deep':
      if (isShort) {
        return {
          verdict: 'error',
          headline: `Endless recursion${onLine}`,
          message:
            'The stack ran out on a short row, so some call never reaches a base case. Check ' +
            'that every call moves on, and that the base case also catches a step past the end.',
        };
      }
      return {
        verdict: 'too-deep',
        headline: `Too deep for ${place} ${at}`,
        message:
          `${passed} On this one the stack ran out, since each call waits for the next all the ` +
          'way along the row. A table filled by a loop does the same work with no call waiting.',
      };
  }
}

export function acceptedReport({ item }: Problem, { passed, total, longestPassed }: Tally): Report {
  const message = `All ${countOf(total, 'case')} passed, with up to ${countOf(longestPassed, item)}.`;
  return { verdict: 'accepted', headline: 'Accepted', message, passed, total, ...NO_CASE };
}

export function missReport(problem: Problem, tally: Tally, miss: Miss, place: string): Report {
  const { row, failure, returned = { text: 'nothing' } } = miss;
  const wording = failure
    ? wordFailure(failure, row.length, whatPassed(problem, tally), place)
    : wordAnswer(problem, returned, miss);
  const { passed, total } = tally;
  const report = { ...wording, passed, total, ...NO_CASE, line: failure?.line };
  if (failure?.kind === 'compile') return report;
  const got = typeof returned === 'object' ? null : returned;
  return { ...report, input: row, expected: problem.solve(row), got };
}
