// Code can run out of time because the device is busy. So before the judge blames the code, it
// times a program of its own in the same runner.
import type { Problem } from '../../solvers/core/problem.ts';
import { isListParameter } from '../../solvers/input/input.ts';
import { entryName } from './entry-name.ts';
import { deviceIsBusy } from './no-verdict.ts';
import type { LanguageId, Runner } from './types.ts';

/** On a device that the time limits suit, the known work takes less than this share of one. */
const USUAL_SHARE = 0.1;

/** Past this, a fair time limit would keep the reader waiting too long. */
const MOST_SLOWDOWN = 3;

const loop = (declare: string): string =>
  `${declare} x = 0; for (${declare} i = 0; i < 30000000; i++) x = (x * 31 + i) % 1000003; return x;`;

function knownWork({ official }: Problem, language: LanguageId, name: string): string {
  const javaParameters = official.parameters.map(
    (parameter) => `${isListParameter(parameter) ? 'int[]' : 'int'} ${parameter.name}`,
  );
  const script = `function ${name}() { ${loop('let')} }`;
  return {
    js: script,
    ts: script,
    py: `def ${name}(*args: object) -> int:\n  x = 0\n  for i in range(1500000): x = (x * 31 + i) % 1000003\n  return x`,
    cpp: `struct Solution { template <class... Args> int ${name}(Args&&...) { ${loop('int')} } };`,
    java: `class Solution { public int ${name}(${javaParameters.join()}) { ${loop('int')} } }`,
  }[language];
}

/**
 * How many time limits a call needs on this device right now: 1, unless it is busy.
 * Throws `NoVerdict` if it is too busy to judge anything.
 */
export async function measureSlowdown(problem: Problem, runner: Runner): Promise<number> {
  const source = knownWork(problem, runner.language, entryName(problem, runner.source));
  const run = await runner.changed({ source }, (known) => known.run([problem.examples[0]]));
  const { times: [ms = Infinity] = [], limitMs } = run;
  if (limitMs === undefined) return 1;
  const slowdown = ms / (USUAL_SHARE * limitMs);
  if (slowdown > MOST_SLOWDOWN) throw deviceIsBusy();
  return Math.max(slowdown, 1);
}
