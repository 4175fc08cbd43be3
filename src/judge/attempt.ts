import type { Problem } from '../../solvers/core/problem.ts';
import type { Failure, Returned, Row, Run, Runner } from './types.ts';

/** A row on which the code gave a wrong answer, or none. */
export interface Miss {
  row: Row;
  /** Its place in the run. */
  index: number;
  returned?: Returned;
  failure?: Failure;
}

export function missesIn({ solve }: Problem, rows: readonly Row[], run: Run): Miss[] {
  const misses: Miss[] = run.returned
    .map((returned, index) => ({ row: rows[index], index, returned }))
    .filter(({ row, returned }) => returned !== solve(row));
  const index = run.returned.length;
  if (index < rows.length) {
    // A run that ends early for no stated reason must not count as passed.
    const failure = run.failure ?? { kind: 'crash', message: 'The code stopped early.' };
    misses.push({ row: rows[index], index, failure });
  }
  return misses;
}

/** Runs the code afresh on the rows, as far as the first that it misses. */
export async function firstMiss(
  problem: Problem,
  runner: Runner,
  rows: readonly Row[],
  patienceMs?: number,
): Promise<Miss | undefined> {
  const expected = rows.map((row) => problem.solve(row));
  return missesIn(problem, rows, await runner.run(rows, { expected, patienceMs }))[0];
}

/** True for a wrong answer or a crash; false where the code only ran out of something. */
export function isFault({ failure }: Miss): boolean {
  return !failure || failure.kind === 'crash';
}
