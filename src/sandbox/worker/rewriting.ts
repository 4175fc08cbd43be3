// Runs rewritten copies of a script: on a stack of their own, or with an edit to try.
// It is separate from javascript.ts, so that most code does not wait for a parser to download.
import { timeLimits } from './time-limits.ts';
import { sift } from '../../judge/repair/sift.ts';
import { loadOnOwnStack } from '../../languages/javascript/own-stack/load.ts';
import { readerConsole } from './console.ts';
import { browserGlobals } from './globals.ts';
import { capArrays } from './memory.ts';
import { scriptRunner } from './run-script.ts';
import { reply, serve } from './serve.ts';

const renewMemory = capArrays();

serve({
  start: () => ({ value: timeLimits.js }),

  run: scriptRunner(loadOnOwnStack, renewMemory),

  sift({ code, trial }) {
    const globals = { ...browserGlobals(), console: readerConsole() };
    for (const value of sift(code, trial, globals, loadOnOwnStack)) {
      reply({ kind: 'returned', value });
      renewMemory();
    }
    return {};
  },
});
