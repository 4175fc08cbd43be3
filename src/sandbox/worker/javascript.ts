import { timeLimits } from './time-limits.ts';
import { copyOf } from '../../judge/inputs.ts';
import { loadScript, toReturned, watchGlobals } from '../../judge/script.ts';
import { toScript } from '../../judge/to-script.ts';
import { readerConsole } from './console.ts';
import { browserGlobals } from './globals.ts';
import { locatedFailure } from './located-failure.ts';
import { capArrays } from './memory.ts';
import { printer, reply, serve } from './serve.ts';

const renewMemory = capArrays();
const forgetGlobals = watchGlobals();

serve({
  start: () => ({ value: timeLimits.js }),

  run({ code: { source, language, name }, inputs, options }) {
    const { keepPrinted, expected, patienceMs = Infinity } = options;
    const deadline = performance.now() + patienceMs;
    forgetGlobals();
    let stage: 'compile' | 'crash' = 'compile';
    try {
      const script = toScript(source, language === 'ts' ? 'ts' : 'js');
      const console = readerConsole(keepPrinted ? printer() : undefined);
      renewMemory();
      const solve = loadScript(script, name, { ...browserGlobals(), console });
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
    }
  },
});
