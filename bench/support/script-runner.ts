import { runInNewContext } from 'node:vm';
import _ from 'lodash';
import { copyOf } from '../../src/judge/inputs.ts';
import { sift } from '../../src/judge/repair/sift.ts';
import { loadScript, toFailure, toReturned } from '../../src/languages/javascript/load.ts';
import { toScript } from '../../src/languages/javascript/to-script.ts';
import type { Runner } from '../../src/judge/types.ts';
import type { Returned } from '../../src/languages/result.ts';

/** For one call. The solutions that are run here need a few milliseconds. */
const LIMIT_MS = 500;

/** Runs a script as the page does, with a small stack, but in this process and so far sooner. */
export function scriptRunner(source: string, language: 'ts' | 'js', name: string): Runner {
  return {
    source,
    language,
    inBrowser: true,
    changed: (change, use) => use(scriptRunner(change.source ?? source, language, name)),
    sift: async (trial) => ({ returned: [...sift({ source, language, name }, trial, { _ })] }),
    async run(inputs, { expected, patienceMs = Infinity } = {}) {
      const deadline = performance.now() + patienceMs;
      const returned: Returned[] = [];
      let solve: ReturnType<typeof loadScript> | undefined;
      function goOn(): void {
        solve ??= loadScript(toScript(source, language), name, { _ });
        for (const args of inputs.slice(returned.length)) {
          returned.push(toReturned(solve(...copyOf(args))));
          if (expected && returned.at(-1) !== expected[returned.length - 1]) return;
        }
      }
      // A timeout for each call would cost more than the calls, so one covers as many as it can.
      for (let answered = -1; answered < returned.length && performance.now() < deadline;) {
        answered = returned.length;
        try {
          runInNewContext('goOn()', { goOn }, { timeout: LIMIT_MS });
          return { returned };
        } catch (error) {
          if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') continue;
          return { returned, failure: toFailure(error, solve ? 'crash' : 'compile') };
        }
      }
      return { returned, failure: { kind: 'too-slow' } };
    },
  };
}
