import type { Command } from 'commander';
import type { Problem } from '../../solvers/core/problem.ts';
import { ExitStatus } from './exit-status.ts';
import { gameArgument } from './games.ts';
import { describeReport } from './judge/print-report.ts';

const HELP = `
The file holds what you would submit to LeetCode. Imports are not needed, and
debug prints may stay in. Python needs python3, C++ needs g++, and Java a JDK.

The judge runs the file with your own rights, and not in a sandbox: it can read,
change and send anything that you can. Judge only code that you trust.

Example:
  stone-games judge 1140 solution.py`;

/** Writes over the last status, and only where a person is watching. */
function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

async function judgeAction(
  problem: Problem,
  path: string,
  { json }: { json?: boolean },
): Promise<void> {
  // Loaded here so that the other subcommands start without it.
  const { judgeFile } = await import('./judge/judge-file.ts');
  showStatus('Building…');
  const { report, source } = await judgeFile(problem, path, ({ stage, passed, total }) =>
    showStatus(`${stage}… (${passed} of ${total} passed)`),
  ).finally(() => showStatus(''));
  console.log(json ? JSON.stringify(report) : describeReport(report, path, source));
  if (report.verdict !== 'accepted') process.exitCode = ExitStatus.notAccepted;
}

export function addJudgeCommand(program: Command): void {
  program
    .command('judge')
    .description('test your own solution, and explain a failure')
    .addArgument(gameArgument())
    .argument('<file>', 'your solution: a .ts, .js, .py, .cpp or .java file')
    .option('--json', 'print the report as JSON')
    .addHelpText('after', HELP)
    .action(judgeAction);
}
