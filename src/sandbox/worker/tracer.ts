import { timeLimit } from '../../judge/time-limit.ts';
import { record } from '../../trace/record.ts';
import { Untraceable } from '../../trace/untraceable.ts';
import { readerConsole } from './console.ts';
import { browserGlobals } from './globals.ts';
import { locatedFailure } from './located-failure.ts';
import { capArrays } from './memory.ts';
import { refusal, serve } from './serve.ts';

const limit = timeLimit('js');
capArrays();

serve({
  start: () => ({ value: limit }),

  record({ code: { source, name }, row }) {
    try {
      const options = {
        stopAtCut: true,
        globals: { ...browserGlobals(), console: readerConsole() },
      };
      return { value: record(source, name, [[...row]], options) };
    } catch (error) {
      return error instanceof Untraceable
        ? refusal(error)
        : { failure: locatedFailure(error, 'compile') };
    }
  },
});
