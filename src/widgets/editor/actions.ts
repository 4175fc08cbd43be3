// What Run and Submit do. Both end in a report.
import { formatNumber } from '../../../solvers/core/format.ts';
import type { Problem } from '../../../solvers/core/problem.ts';
import { loadExam } from '../../catalog/exams.ts';
import { missesIn } from '../../judge/attempt.ts';
import { judge } from '../../judge/judge.ts';
import { missReport } from '../../judge/report.ts';
import type { Report, Row, Runner } from '../../judge/types.ts';
import { loaded } from '../../sandbox/download.ts';
import type { OnWait } from '../../sandbox/session.ts';

export async function runOnce(problem: Problem, runner: Runner, row: Row): Promise<Report> {
  const run = await runner.run([row], { keepPrinted: true });
  const [miss] = missesIn(problem, [row], run);
  const tally = { passed: 0, total: 0, longestPassed: 0 };
  if (miss) return { ...missReport(problem, tally, miss, runner.place), printed: run.printed };
  const answer = run.returned[0] as Report['got'];
  return {
    ...tally,
    verdict: 'accepted',
    headline: `Returned ${JSON.stringify(answer)}`,
    message: 'That is right for this input. Submit to try it on every case.',
    input: row,
    expected: answer,
    got: answer,
    diagnosis: null,
    printed: run.printed,
  };
}

export async function submit(game: string, runner: Runner, onWait: OnWait): Promise<Report> {
  return judge(await loaded(loadExam(game)), runner, ({ stage, passed, total }) =>
    onWait({
      label: `${stage} (${formatNumber(passed)} of ${formatNumber(total)} passed)`,
      fraction: passed / total,
    }),
  );
}
