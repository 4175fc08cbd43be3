import { runInNewContext } from 'node:vm';
import _ from 'lodash';
import type { Args } from '../../solvers/input/input.ts';
import { copyOf } from '../../src/judge/inputs.ts';
import { sift } from '../../src/judge/repair/sift.ts';
import type { Run, Runner, RunOptions } from '../../src/judge/types.ts';
import { loadScript, toFailure, toReturned } from '../../src/languages/javascript/load.ts';
import { needsOwnStack } from '../../src/languages/javascript/own-stack/depth.ts';
import { loadOnOwnStack } from '../../src/languages/javascript/own-stack/load.ts';
import { toScript } from '../../src/languages/javascript/to-script.ts';
import type { Returned } from '../../src/languages/result.ts';

/** For one call. The solutions that are run here need a few milliseconds, or tenths of a second if deep. */
const LIMIT_MS = { plain: 500, deep: 5_000 };

type Solve = ReturnType<typeof loadScript>;

function runWith(
  load: () => Solve,
  timeout: number,
  inputs: readonly Args[],
  { expected, patienceMs = Infinity }: RunOptions = {},
): Run {
  const deadline = performance.now() + patienceMs;
  const returned: Returned[] = [];
  let solve: Solve | undefined;
  function goOn(): void {
    solve ??= load();
    for (const args of inputs.slice(returned.length)) {
      returned.push(toReturned(solve(...copyOf(args))));
      if (expected && returned.at(-1) !== expected[returned.length - 1]) return;
    }
  }
  // A timeout for each call would cost more than the calls, so one covers as many as it can.
  for (let answered = -1; answered < returned.length && performance.now() < deadline;) {
    answered = returned.length;
    try {
      runInNewContext('goOn()', { goOn }, { timeout });
      return { returned };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') continue;
      return { returned, failure: toFailure(error, solve ? 'crash' : 'compile') };
    }
  }
  return { returned, failure: { kind: 'too-slow' } };
}

/** Runs a script as the page does, on its own stack if need be, but in this process and so far sooner. */
export function scriptRunner(source: string, language: 'ts' | 'js', name: string): Runner {
  const using = (load: typeof loadScript) => () => load(toScript(source, language), name, { _ });
  return {
    source,
    language,
    inBrowser: true,
    changed: (change, use) => use(scriptRunner(change.source ?? source, language, name)),
    sift: async (trial) => ({
      returned: [...sift({ source, language, name }, trial, { _ }, loadOnOwnStack)],
    }),
    async run(inputs, options) {
      const plain = runWith(using(loadScript), LIMIT_MS.plain, inputs, options);
      const isDeep = plain.failure && needsOwnStack(plain.failure, inputs[plain.returned.length]);
      return isDeep ? runWith(using(loadOnOwnStack), LIMIT_MS.deep, inputs, options) : plain;
    },
  };
}
