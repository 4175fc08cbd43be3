import { readFileSync } from 'node:fs';
import { timeLimit } from '../../judge/time-limit.ts';
import type { Failure, Returned, Row, Run, Runner, RunOptions } from '../../judge/types.ts';
import type { Language, Program, Submission } from './language.ts';
import { watch } from './watchdog.ts';
import { Workspace, type Exit } from './workspace.ts';

const MAX_PRINTED = 2_000;

type Result = { returned: Returned } | { failure: Failure };

function readResults(path: string): Run {
  // After the last line break there is nothing, or a line that was cut short.
  const lines = readFileSync(path, 'utf8').split('\n').slice(0, -1);
  const results = lines.map((line): Result => JSON.parse(line));
  return {
    returned: results.flatMap((result) => ('returned' in result ? [result.returned] : [])),
    failure: results.find((result) => 'failure' in result)?.failure,
  };
}

function earlyEnd({ code, signal, stderr }: Exit): Failure {
  const how = signal ? `was ended by ${signal}` : `exited with status ${code}`;
  const lastWords = stderr.trim().slice(-500);
  return { kind: 'crash', message: `The program ${how} before it answered.\n${lastWords}`.trim() };
}

async function runProgram(
  program: Program,
  workspace: Workspace,
  limitMs: number,
  rows: readonly Row[],
  { keepPrinted }: RunOptions = {},
): Promise<Run> {
  const rowsPath = workspace.write('rows.txt', rows.map((row) => `${row.join(' ')}\n`).join(''));
  const resultsPath = workspace.write('results.jsonl', '');
  const child = workspace.start(
    [...program.command, rowsPath, resultsPath, keepPrinted ? 'print' : 'quiet'],
    { env: program.env, ignoreStdout: !keepPrinted },
  );
  const { exit, overrun } = await watch(child, resultsPath, limitMs);

  const run = readResults(resultsPath);
  if (run.returned.length < rows.length) {
    run.failure ??= overrun ?? program.postMortem?.(exit) ?? earlyEnd(exit);
  }
  const cut = exit.stdout.length > MAX_PRINTED ? '…' : '';
  return { ...run, printed: exit.stdout.slice(0, MAX_PRINTED) + cut };
}

/** Builds the code once, lends out a runner that starts a process for each run, and cleans up. */
export async function withRunner<Outcome>(
  language: Language,
  submission: Submission,
  use: (runner: Runner) => Promise<Outcome>,
): Promise<Outcome> {
  const workspace = new Workspace();
  try {
    const built = await language.build(submission, workspace);
    return await use({
      source: submission.source,
      place: 'the judge’s stack',
      run: async (rows, options) =>
        'kind' in built
          ? { returned: [], failure: built }
          : runProgram(built, workspace, timeLimit(language.pace), rows, options),
    });
  } finally {
    workspace.close();
  }
}
