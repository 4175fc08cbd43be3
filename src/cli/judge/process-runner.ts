import { readFileSync } from 'node:fs';
import { timeLimit } from '../../judge/time-limit.ts';
import type { Run, Runner, RunOptions } from '../../judge/types.ts';
import { isScript, type LanguageId } from '../../languages/index.ts';
import type { Failure, Returned } from '../../languages/result.ts';
import type { Toolchain, Program, Submission } from './toolchain.ts';
import { launcher, type Launch } from './launcher.ts';
import { watch } from './watchdog.ts';
import { Workspace, type Exit } from './workspace.ts';

const MAX_PRINTED = 2_000;

/** `ms` is the processor time of the call that has just returned. */
type ResultLine = { returned?: Returned; ms?: number; failure?: Failure };

/** What a harness is asked to do. */
interface Job extends RunOptions {
  mode: 'print' | 'quiet' | 'sift';
  input: string;
  /** How many results it must give, unless it says why not. */
  results: number;
}

function readResults(path: string): Run {
  // After the last line break there is nothing, or a line that was cut short.
  const lines = readFileSync(path, 'utf8').split('\n').slice(0, -1);
  const results = lines.map((line): ResultLine => JSON.parse(line));
  return {
    returned: results.flatMap(({ returned }) => returned ?? []),
    times: results.flatMap(({ ms }) => ms ?? []),
    failure: results.find(({ failure }) => failure)?.failure,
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
  launch: Launch,
  language: LanguageId,
  { mode, input, results, expected, patienceMs, allowance = 1 }: Job,
): Promise<Run> {
  const inputPath = workspace.write('input.txt', input);
  const resultsPath = workspace.write('results.jsonl', '');
  const child = launch([inputPath, resultsPath, mode], mode === 'print');
  const hasMissed = (): boolean =>
    expected !== undefined &&
    readResults(resultsPath).returned.some((answer, i) => answer !== expected[i]);
  const limits = { eachMs: allowance * timeLimit(language), allMs: patienceMs };
  const { exit, overrun } = await watch(child, resultsPath, limits, hasMissed);

  const run = readResults(resultsPath);
  if (run.returned.length < results || (mode === 'sift' && exit.code !== 0)) {
    run.failure ??= overrun ?? program.postMortem?.(exit) ?? earlyEnd(exit);
  }
  const cut = exit.stdout.length > MAX_PRINTED ? '…' : '';
  return { ...run, limitMs: limits.eachMs, printed: exit.stdout.slice(0, MAX_PRINTED) + cut };
}

/** Builds the code once, lends out a runner of it, and cleans up. */
export async function withRunner<Outcome>(
  toolchain: Toolchain,
  submission: Submission,
  use: (runner: Runner) => Promise<Outcome>,
): Promise<Outcome> {
  const workspace = new Workspace();
  try {
    const { source, name } = submission;
    const code = { source, name, language: toolchain.id };
    const program = await toolchain.build(submission, workspace);
    const launch = launcher(workspace, program);
    const perform = (job: Job): Promise<Run> =>
      runProgram(program, workspace, launch, toolchain.id, job);

    const run: Runner['run'] = async (inputs, options = {}) => {
      if (program.failure) return { returned: [], failure: program.failure };
      const input = inputs.map((args) => `${JSON.stringify(args)}\n`).join('');
      const mode = options.keepPrinted ? 'print' : 'quiet';
      return perform({ ...options, mode, input, results: inputs.length });
    };
    const sift: Runner['sift'] = (trial) =>
      perform({ mode: 'sift', input: JSON.stringify({ code, trial }), results: 1 });
    return await use({
      source,
      language: toolchain.id,
      run,
      sift: isScript(toolchain.id) ? sift : undefined,
      changed: (change, useChanged) =>
        withRunner(toolchain, { ...submission, ...change }, useChanged),
    });
  } finally {
    workspace.close();
  }
}
