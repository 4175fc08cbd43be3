// Reads what a C++ compiler, or the program that it built, says went wrong.
import { InputError } from '../../../solvers/input/check.ts';
import { isListParameter } from '../../../solvers/input/input.ts';
import { splitLines } from '../../judge/repair/apply.ts';
import type { Failure } from '../../languages/result.ts';
import type { Compiler } from './cpp-compiler.ts';
import { compileFailure, type Submission } from './toolchain.ts';
import type { Exit } from './workspace.ts';

/** The copy of the reader's file, named so that it hides no solution.cpp that the code includes. */
export const JUDGED = 'judged-file.cpp';

// Each pattern has GCC's wording, and Clang's where that differs.
const OUT_OF_BOUNDS =
  /'__n < this->size\(\)' failed|\[\] index out of bounds|-buffer-(over|under)flow|insufficient space/;
const THROWN =
  /throwing an instance of '(.*)'(?:\n +what\(\): +(.*))?|uncaught exception of type (.*)/;
const NOT_IN_LIBRARY =
  /not a member of 'std|'std::[\w:]+' has not been declared|in namespace 'std|<\w+>\n.*\n(compilation terminated|1 error)/;
const EXPLICIT_THIS = /\(\s*this\s+(const\s+)?\w/;
const ERROR_IN_SOLUTION = /judged-file\.cpp:(\d+):\d+: +(?:error|fatal error|required)/;

function causeOfDeath(stderr: string): string | undefined {
  if (OUT_OF_BOUNDS.test(stderr)) return 'Index out of bounds';
  const thrown = THROWN.exec(stderr);
  if (thrown) return thrown.slice(1).filter(Boolean).join(': ');
  const reported =
    /runtime error: (.*)/.exec(stderr) ??
    /(assertion .* failed.*)/i.exec(stderr) ??
    /ERROR: (AddressSanitizer: [\w-]+)/.exec(stderr);
  return reported?.[1];
}

export function postMortem({ stderr }: Exit): Failure | undefined {
  if (/bad_alloc|allocation-size-too-big|out.of.memory/.test(stderr)) return { kind: 'memory' };
  const message = causeOfDeath(stderr);
  if (!message) return;
  const line = Number(/judged-file\.cpp:(\d+)/.exec(stderr)?.[1]) || undefined;
  return { kind: message.includes('stack-overflow') ? 'too-deep' : 'crash', message, line };
}

/** Gives no verdict where the compiler is too old for the code. */
export async function checkCompiler(
  compiler: Compiler,
  stderr: string,
  source: string,
): Promise<void> {
  const line = Number(ERROR_IN_SOLUTION.exec(stderr)?.[1]);
  if (!EXPLICIT_THIS.test(splitLines(source)[line - 1] ?? '')) return;
  if (await compiler.accepts('auto lambda = [](this auto&&) {};')) return;
  throw new InputError(
    `Line ${line} has a "this" parameter, from C++23, which needs GCC 14 or Clang 18. This ` +
      `compiler is too old: ${compiler.version}. Set CXX to a newer one.`,
  );
}

export function buildFailure(
  stderr: string,
  { name, parameters, fileName = 'solution.cpp' }: Submission,
  { version }: Compiler,
): Failure {
  // An unclosed brace swallows the harness, so the compiler's errors would point there.
  const unclosed = /judged-file\.cpp:(\d+):\d+: note: to match this '\{'/.exec(stderr);
  if (unclosed) return { kind: 'compile', message: 'This { has no }.', line: Number(unclosed[1]) };
  if (
    !ERROR_IN_SOLUTION.test(stderr) &&
    /call\.cpp:\d+:\d+: (error|note: in expansion of macro 'JUDGE)/.test(stderr)
  ) {
    const cause = /error: (.*)/.exec(stderr)?.[1] ?? stderr.trim();
    const types = parameters.map((parameter) =>
      isListParameter(parameter) ? 'vector<int>&' : 'int',
    );
    const message = `It needs a public ${name}(${types.join(', ')}) in one class, or in class Solution.\n${cause}`;
    return { kind: 'compile', message };
  }
  const output = stderr.replace(/^(In file included| +) from .*\n/gm, '');
  const failure = compileFailure(output, ERROR_IN_SOLUTION, JUDGED, fileName);
  if (!NOT_IN_LIBRARY.test(output)) return failure;
  const note = `If that is in a newer C++ than ${version} has, set CXX to a newer compiler.`;
  return { ...failure, message: `${failure.message}\n${note}` };
}
