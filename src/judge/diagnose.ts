import type { Mistake, Solve } from '../../solvers/core/mistake.ts';
import type { Problem } from '../../solvers/core/problem.ts';
import { attempt, type Miss } from './attempt.ts';
import { stretchedInput } from './cases.ts';
import type { Diagnosis, Exam, Returned, Row, Runner } from './types.ts';

/** The code must share at least this many wrong answers with a mistake. */
const ENOUGH_EVIDENCE = 5;

/** Solutions often answer rows this short by a special case, which hides their mistake there. */
const SPECIAL_CASE_LENGTH = 3;

/** What the code returned on many short rows. It stops early where the code crashed. */
interface Survey {
  rows: readonly Row[];
  returned: readonly Returned[];
}

export const LEFTOVER_STATE: Diagnosis = {
  id: 'leftover-state',
  title: 'State left over from an earlier call',
  explanation:
    'The code gets this input right when it runs first, and fails after other inputs. Like ' +
    'LeetCode, the judge loads it once and calls it many times, so a global or static memo, a ' +
    'class attribute or a default argument still holds the last row’s values. Create or clear ' +
    'it inside the call.',
};

function named({ id, title, explanation }: Mistake): Diagnosis {
  return { id, title, explanation };
}

function answersMatch(problem: Problem, solve: Solve, { rows, returned }: Survey): boolean {
  let evidence = 0;
  const agree = rows.every((row, i) => {
    const isRight = returned[i] === problem.solve(row);
    if (isRight && row.length <= SPECIAL_CASE_LENGTH) return true;
    if (!isRight) evidence++;
    return returned[i] === solve([...row]);
  });
  return agree && evidence >= ENOUGH_EVIDENCE;
}

function throwsOn(solve: Solve, row: Row): boolean {
  try {
    solve([...row]);
    return false;
  } catch {
    return true;
  }
}

function isIndexError(miss: Miss | undefined): boolean {
  // Past the end of an array, JavaScript reads undefined and carries on.
  if (typeof miss?.returned === 'object') return miss.returned.text === 'undefined';
  return /index/i.test(miss?.failure?.message ?? '');
}

async function crashesMatch(
  problem: Problem,
  runner: Runner,
  solve: Solve,
  rows: readonly Row[],
): Promise<boolean> {
  for (const row of rows.filter((row) => throwsOn(solve, row)).slice(-ENOUGH_EVIDENCE)) {
    if (!isIndexError((await attempt(problem, runner, [row]))[0])) return false;
  }
  const safe = rows.filter((row) => !throwsOn(solve, row));
  return (await attempt(problem, runner, safe)).length === 0;
}

/** The known mistake that behaves as the code does on the miss and on the whole survey, if any. */
export async function diagnoseFault(
  { problem, mistakes }: Exam,
  runner: Runner,
  miss: Miss,
  survey: Survey,
): Promise<Diagnosis | null> {
  for (const mistake of mistakes) {
    if (mistake.symptom === 'wrong') {
      if (mistake.telltale && !mistake.telltale.test(runner.source)) continue;
      const matches = (solve: Solve): boolean =>
        answersMatch(problem, solve, survey) && solve([...miss.row]) === miss.returned;
      if ([mistake.solve, ...(mistake.variants ?? [])].some(matches)) return named(mistake);
    } else if (mistake.symptom === 'crash' && throwsOn(mistake.solve, miss.row)) {
      const line = miss.failure?.line;
      if (line && !mistake.crashingLine.test(runner.source.split('\n')[line - 1])) continue;
      if (await crashesMatch(problem, runner, mistake.solve, survey.rows)) return named(mistake);
    }
  }
  return null;
}

/** A slow mistake's row comes just after a random row of its length, which the code passed. */
export function diagnoseSlowness({ problem, mistakes }: Exam, { row }: Miss): Diagnosis | null {
  const mistake = mistakes.find(
    (known) => known.symptom === 'slow' && String(stretchedInput(problem, known)) === String(row),
  );
  return mistake ? named(mistake) : null;
}
