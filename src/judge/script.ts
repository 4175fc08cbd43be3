// Runs beside a reader's JavaScript, in a browser's worker or in Node's, so it imports no code.
import type { Failure, Returned } from './types.ts';

const SCRIPT_NAME = 'reader-solution.js';

/** `new Function` puts its parameters on two lines before the body. */
const LINES_BEFORE = 2;

type Solve = (row: number[]) => unknown;
type Holder = Record<string, unknown> | undefined;

/**
 * Engines give no line for what they refuse at this point, such as a name declared twice. It is
 * the first line that, with those before it, draws the same complaint.
 */
function compile(parameters: string[], body: string, script: string): ReturnType<typeof Function> {
  try {
    return new Function(...parameters, body);
  } catch (error) {
    const isFaulty = (_: string, index: number, lines: string[]): boolean => {
      try {
        return !new Function(lines.slice(0, index + 1).join('\n'));
      } catch (found) {
        return String(found) === String(error);
      }
    };
    const line = script.split('\n').findIndex(isFaulty) + 1 || undefined;
    throw Object.assign(error as Error, { line });
  }
}

/** Runs a script from `toScript`, and finds its solution: a function, an export or a method. */
export function loadScript(script: string, name: string, globals: object = {}): Solve {
  const module: { exports: Holder } = { exports: {} };
  const scope = { module, exports: module.exports, ...globals };
  const declared = [name, 'Solution'].map((id) => `typeof ${id} === 'undefined' ? null : ${id}`);
  // The inner function lets the reader declare names that the scope has too.
  const body = `return (() => {${script}\n;return [${declared.join()}];})();`;
  const load = compile(Object.keys(scope), `${body}\n//# sourceURL=${SCRIPT_NAME}`, script);
  const [plain, Solution] = load(...Object.values(scope)) ?? [];

  const { exports } = module;
  const classes = [Solution, exports?.Solution, exports?.default, exports];
  const Class = classes.find((found) => typeof found?.prototype?.[name] === 'function');
  if (!plain && Class) return (row) => new Class()[name](row);
  const solve = [plain, exports?.[name], exports?.default, exports].find(
    (found) => typeof found === 'function',
  );
  if (!solve) throw new ReferenceError(`there is no function named ${name}`);
  return solve;
}

export function toReturned(value: unknown): Returned {
  if (typeof value === 'string') return value.slice(0, 200);
  if (typeof value === 'boolean') return value;
  // Adding zero turns −0 into 0.
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  if (typeof value === 'bigint') return { text: `the BigInt ${value}n`.slice(0, 200) };
  if (value instanceof Promise) return { text: 'a Promise' };
  if (Array.isArray(value)) return { text: 'an array' };
  return { text: value === Object(value) ? 'an object' : String(value) };
}

export function toFailure(error: unknown, kind: 'compile' | 'crash'): Failure {
  if (!(error instanceof Error)) {
    const thrown = toReturned(error);
    return { kind, message: `Thrown: ${typeof thrown === 'object' ? thrown.text : thrown}` };
  }
  const message = `${error.name}: ${error.message}`.slice(0, 1000);
  const frame = error.stack?.split(`${SCRIPT_NAME}:`)[1];
  const line = frame ? parseInt(frame) - LINES_BEFORE : (error as { line?: number }).line;
  if (kind === 'crash' && /call stack size|too much recursion/i.test(message)) {
    return { kind: 'too-deep', message, line };
  }
  const isMemory = /allocation failed|out of memory/i.test(message);
  return { kind: isMemory ? 'memory' : kind, message, line };
}
