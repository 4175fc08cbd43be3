import { copyOf } from '../../src/judge/inputs.ts';
import { toFailure, toReturned } from '../../src/languages/javascript/load.ts';
import type { Runner } from '../../src/judge/types.ts';

/** Thrown by a test's solver to stand for running out of time. */
export const TIMEOUT = new Error('out of time');

/** `load` is called for each run, so whatever it declares is the code's global state. */
export function inProcess(load: () => (...args) => unknown, inBrowser = false): Runner {
  return {
    source: '',
    language: 'js',
    inBrowser,
    changed: (_, use) => use(inProcess(() => () => 0)),
    async run(inputs, { expected } = {}) {
      const solve = load();
      const returned = [];
      try {
        for (const [i, args] of inputs.entries()) {
          returned.push(toReturned(solve(...copyOf(args))));
          if (expected && returned[i] !== expected[i]) break;
        }
        return { returned };
      } catch (error) {
        const failure = error === TIMEOUT ? { kind: 'too-slow' } : toFailure(error, 'crash');
        return { returned, failure };
      }
    },
  };
}
