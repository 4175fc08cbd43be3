import { copyOf } from '../../judge/inputs.ts';
import { toReturned, watchGlobals, type Load } from '../../languages/javascript/load.ts';
import { toScript } from '../../languages/javascript/to-script.ts';
import type { Ending, RunRequest } from '../protocol.ts';
import { readerConsole } from './console.ts';
import { browserGlobals } from './globals.ts';
import { locatedFailure } from './located-failure.ts';
import { printer, reply } from './serve.ts';

/** Answers a request to run JavaScript or TypeScript. `renewMemory` is from `capArrays`. */
export function scriptRunner(load: Load, renewMemory: () => void): (request: RunRequest) => Ending {
  const forgetGlobals = watchGlobals();
  return ({ code: { source, language, name }, inputs, options }) => {
    const { keepPrinted, expected, patienceMs = Infinity } = options;
    const deadline = performance.now() + patienceMs;
    let stage: 'compile' | 'crash' = 'compile';
    try {
      const script = toScript(source, language);
      const console = readerConsole(keepPrinted ? printer() : undefined);
      renewMemory();
      const solve = load(script, name, { ...browserGlobals(), console });
      stage = 'crash';
      for (const [i, args] of inputs.entries()) {
        if (performance.now() > deadline) return { failure: { kind: 'too-slow' } };
        renewMemory();
        const value = toReturned(solve(...copyOf(args)));
        reply({ kind: 'returned', value });
        if (expected && value !== expected[i]) break;
      }
      return {};
    } catch (error) {
      return { failure: locatedFailure(error, stage) };
    } finally {
      forgetGlobals();
    }
  };
}
