import _ from 'lodash';
import { loadScript, toReturned } from '../../judge/script.ts';
import { timeLimit } from '../../judge/time-limit.ts';
import { toScript } from '../../judge/to-script.ts';
import { readerConsole } from './console.ts';
import { locatedFailure } from './located-failure.ts';
import { capArrays } from './memory.ts';
import { printer, reply, serve } from './serve.ts';

const limit = timeLimit('other');
const renewMemory = capArrays();
const ownGlobals = new Set(Reflect.ownKeys(self));

serve({
  start: () => ({ value: limit }),

  run({ code: { source, language, name }, rows, keepPrinted }) {
    // A variable that was never declared lands here, and would outlive its run.
    for (const key of Reflect.ownKeys(self)) {
      if (!ownGlobals.has(key)) Reflect.deleteProperty(self, key);
    }
    let stage: 'compile' | 'crash' = 'compile';
    try {
      const script = toScript(source, language === 'ts' ? 'ts' : 'js');
      const console = readerConsole(keepPrinted ? printer() : undefined);
      renewMemory();
      const solve = loadScript(script, name, { console, _ });
      stage = 'crash';
      for (const row of rows) {
        renewMemory();
        reply({ kind: 'returned', value: toReturned(solve([...row])) });
      }
      return {};
    } catch (error) {
      return { failure: locatedFailure(error, stage) };
    }
  },
});
