import { LIMITS, type TraceLimits } from './cut.ts';
import { instrument } from './javascript/instrument.ts';
import { Log } from './javascript/log.ts';
import { Recorder, STOPPED } from './javascript/recorder.ts';
import type { Recording } from './recording.ts';
import { Untraceable } from './untraceable.ts';

export interface RecordOptions {
  /** End the run where the recording is cut. For code that may never finish. */
  stopAtCut?: boolean;
  /** Count calls and lines, and record no steps. */
  countOnly?: boolean;
  /** Names that the code can use, such as its own `console`. */
  globals?: Record<string, unknown>;
  limits?: Partial<TraceLimits>;
}

/**
 * Runs the function named `entry` in a TypeScript or JavaScript source, on a copy of `args`.
 * The code has the caller's own rights, so a reader's belongs in the sandbox.
 */
export function record(
  source: string,
  entry: string,
  args: readonly unknown[],
  { stopAtCut, countOnly, globals, limits }: RecordOptions = {},
): Recording {
  const rewriter = instrument(source, countOnly);
  const { functions, sites, hooks, text } = rewriter;
  const mode = countOnly ? 'count' : stopAtCut ? 'stop' : 'finish';
  const recorder = new Recorder(new Log({ ...LIMITS, ...limits }), functions, sites, mode);
  const module = { exports: {} };
  const names = {
    module,
    ...module,
    ...globals,
    [hooks]: recorder,
    [rewriter.frame(0)]: recorder.stack[0],
  };
  const body = `return function(){${text.toString()}\nreturn typeof ${entry} === 'function' && ${entry};}()`;
  const load = new Function(...Object.keys(names), body);

  try {
    const run = load(...Object.values(names)) as false | ((...args: unknown[]) => unknown);
    if (run) return recorder.finish(run(...structuredClone(args)));
  } catch (error) {
    const recording = { ...recorder.finish(undefined), result: undefined };
    if (error === STOPPED) return recording;
    const message = String(error);
    const tooDeep = /call stack size|too much recursion/i.test(message);
    return { ...recording, failure: { message, tooDeep, line: sites[recorder.lastSite].line } };
  }
  throw new Untraceable(`There is no function named ${entry}.`, 1);
}
