import type { Command } from 'commander';
import type { Problem } from '../../solvers/core/problem.ts';
import type { Report } from '../judge/types.ts';
import { ExitStatus } from './exit-status.ts';
import { gameArgument } from './games.ts';
import {
  describeBriefly,
  describeFindings,
  describeVerdict,
  reportAsJson,
} from './judge/print-report.ts';

const HELP = `
The file holds what you would submit to LeetCode. Imports are not needed, and
debug prints may stay in. Python needs python3, Java a JDK, and C++ needs g++,
clang++ or the compiler that CXX names.

The judge runs the file with your own rights, and not in a sandbox: it can read,
change and send anything that you can. After a failure it also runs copies with
one line changed. Judge only code that you trust.

Example:
  stone-games judge 1140 solution.py`;

/** Writes over the last status, and only where a person is watching. */
function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

async function judgeAction(
  problem: Problem,
  path: string,
  { json = false, showRepair = false }: { json?: boolean; showRepair?: boolean },
): Promise<void> {
  // Loaded here so that the other subcommands start without it.
  const { judgeFile, readFile } = await import('./judge/judge-file.ts');
  const file = readFile(path);
  let isVerdictShown = false;
  function showVerdict(report: Report): void {
    if (json || isVerdictShown) return;
    isVerdictShown = true;
    showStatus('');
    console.log(describeVerdict(report, problem.official, file));
  }

  showStatus('Building…');
  const report = await judgeFile(problem, file, ({ stage, passed, total, report, isShrinking }) => {
    if (report && !isShrinking) showVerdict(report);
    if (!report) showStatus(`${stage}… (${passed} of ${total} passed)`);
    else
      showStatus(
        isShrinking ? `${describeBriefly(report, problem.official)}. ${stage}…` : `${stage}…`,
      );
  }).finally(() => showStatus(''));
  showVerdict(report);
  const findings = describeFindings(report, file, showRepair);
  if (json) console.log(reportAsJson(report));
  else if (findings) console.log(`\n${findings}`);
  if (report.verdict !== 'accepted') process.exitCode = ExitStatus.notAccepted;
}

export function addJudgeCommand(program: Command): void {
  program
    .command('judge')
    .description('test your own solution, and explain a failure')
    .addArgument(gameArgument())
    .argument('<file>', 'your solution: a .ts, .js, .py, .cpp or .java file')
    .option('--show-repair', 'show the change that mends a line, and not just the line')
    .option('--json', 'print the report as JSON')
    .addHelpText('after', HELP)
    .action(judgeAction);
}
