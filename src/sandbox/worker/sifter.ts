// Apart from javascript.ts, so that only code that fails has to wait for a parser to download.
import { timeLimits } from './time-limits.ts';
import { sift } from '../../judge/repair/sift.ts';
import { readerConsole } from './console.ts';
import { browserGlobals } from './globals.ts';
import { capArrays } from './memory.ts';
import { reply, serve } from './serve.ts';

const renewMemory = capArrays();

serve({
  start: () => ({ value: timeLimits.js }),

  sift({ code, trial }) {
    const globals = { ...browserGlobals(), console: readerConsole() };
    const language = code.language === 'ts' ? 'ts' : 'js';
    for (const value of sift({ ...code, language }, trial, globals)) {
      reply({ kind: 'returned', value });
      renewMemory();
    }
    return {};
  },
});
