// Names what the code was seen to do. Equal answers do not prove a cause, so none is claimed.
import type { Mistake, Solve } from '../../solvers/core/mistake.ts';
import type { Answer, Problem } from '../../solvers/core/problem.ts';
import { firstMiss, type Miss } from './attempt.ts';
import { stretchedInput } from './cases.ts';
import { sizeOf } from './input.ts';
import { stretched } from './time-limit.ts';
import type { Diagnosis, Exam, Returned, Row, Runner } from './types.ts';

/** The code must share at least this many wrong answers with a mistake. */
const ENOUGH_EVIDENCE = 5;

/** Solutions often answer inputs this small by a special case, which hides their mistake there. */
const SPECIAL_CASE_SIZE = 3;

/** Slow code is compared on the cases that there is time for, if it gets past this size. */
const SURVEY = { patienceMs: 1_500, leastSize: 8 };

const INDEX_ERROR = /IndexError|IndexOutOfBounds|out.of.(bounds|range)/;

export const DEPENDS_ON_EARLIER_CALLS: Diagnosis = {
  id: 'leftover-state',
  title: 'Its answer depends on earlier calls',
  explanation:
    'It gets this input right when it runs first, and fails after other inputs. Like LeetCode, ' +
    'the judge loads the code once and calls it many times. Something may be left over from the ' +
    'last call: a global or static memo, a class attribute, a default argument, or memory that ' +
    'is read before it is written.',
};

const READS_UNSET_LOCAL: Diagnosis = {
  id: 'unset-local',
  title: 'It reads a local variable or array before writing it',
  explanation:
    'Built so that every local starts at zero, the same code passes this input and every short ' +
    'case. C++ promises no such thing: give each one a starting value, as in int dp[9][9] = {}.',
};

interface Answered {
  row: Row;
  returned: Returned;
}

/** What the code returns on the rows, or nothing if it does not get far enough to tell. */
async function survey(runner: Runner, given: readonly Row[]): Promise<Answered[]> {
  const rows = [...given].sort((a, b) => sizeOf(a) - sizeOf(b));
  const run = await runner.run(rows, { patienceMs: stretched(SURVEY.patienceMs) });
  const stoppedAt = rows[run.returned.length];
  const isEnough =
    !stoppedAt || (run.failure?.kind === 'too-slow' && sizeOf(stoppedAt) > SURVEY.leastSize);
  if (!isEnough) return [];
  return run.returned.map((returned, i) => ({ row: rows[i], returned }));
}

/** Gives nothing where the mistake crashes. */
function answerOf(solve: Solve, row: Row): Answer | undefined {
  try {
    return solve(structuredClone(row) as number[]);
  } catch {
    return undefined;
  }
}

function answersMatch(problem: Problem, solve: Solve, answers: readonly Answered[]): boolean {
  let evidence = 0;
  const agree = answers.every(({ row, returned }) => {
    const isRight = returned === problem.solve(row);
    if (isRight && sizeOf(row) <= SPECIAL_CASE_SIZE) return true;
    if (!isRight) evidence++;
    return returned === answerOf(solve, row);
  });
  return agree && evidence >= ENOUGH_EVIDENCE;
}

function isIndexError(miss: Miss | undefined): boolean {
  // Past the end of an array, JavaScript reads undefined and carries on.
  if (typeof miss?.returned === 'object') return miss.returned.text === 'undefined';
  return INDEX_ERROR.test(miss?.failure?.message ?? '');
}

async function crashesMatch(
  problem: Problem,
  runner: Runner,
  solve: Solve,
  rows: readonly Row[],
): Promise<boolean> {
  const crashes = (row: Row): boolean => answerOf(solve, row) === undefined;
  for (const row of rows.filter(crashes).slice(-ENOUGH_EVIDENCE)) {
    if (!isIndexError(await firstMiss(problem, runner, [row]))) return false;
  }
  const safe = rows.filter((row) => !crashes(row));
  return !(await firstMiss(problem, runner, safe, stretched(2 * SURVEY.patienceMs)));
}

function behaviourOf({ id, behaviour }: Mistake, title: string = behaviour.title): Diagnosis {
  return { id, title, explanation: behaviour.explanation };
}

/** The known behaviour that the code has on the miss and on the short rows, if any. */
export async function diagnoseFault(
  { problem, mistakes }: Exam,
  runner: Runner,
  miss: Miss,
  short: readonly Row[],
): Promise<Diagnosis | null> {
  let answers: Answered[] | undefined;
  for (const mistake of mistakes) {
    if (mistake.symptom === 'wrong') {
      for (const { solve, title } of [{ solve: mistake.solve }, ...(mistake.variants ?? [])]) {
        if (answerOf(solve, miss.row) !== miss.returned) continue;
        answers ??= await survey(runner, short);
        if (answersMatch(problem, solve, answers)) return behaviourOf(mistake, title);
      }
    } else if (mistake.symptom === 'crash' && answerOf(mistake.solve, miss.row) === undefined) {
      if (await crashesMatch(problem, runner, mistake.solve, short)) return behaviourOf(mistake);
    }
  }
  if (runner.language !== 'cpp') return null;
  const missWhenZeroed = await runner.changed({ zeroLocals: true }, (zeroed) =>
    firstMiss(problem, zeroed, [miss.row, ...short]),
  );
  return missWhenZeroed ? null : READS_UNSET_LOCAL;
}

/** A slow mistake's row comes just after a random row of its length, which the code passed. */
export function diagnoseSlowness({ problem, mistakes }: Exam, miss: Miss): Diagnosis | null {
  if (miss.failure?.kind !== 'too-slow') return null;
  const mistake = mistakes.find(
    (known) =>
      known.symptom === 'slow' && String(stretchedInput(problem, known)) === String(miss.row),
  );
  return mistake ? behaviourOf(mistake) : null;
}
