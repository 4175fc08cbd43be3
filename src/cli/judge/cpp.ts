import { InputError } from '../../../solvers/input/check.ts';
import type { Failure } from '../../judge/types.ts';
import { compileFailure, harnessPath, type Language } from './language.ts';
import type { Exit } from './workspace.ts';

/** Without these, reading past a table or overflowing an int often gives the right answer. */
const CHECKS = [
  '-fsanitize=address,undefined',
  '-fno-sanitize-recover=all',
  '-D_GLIBCXX_ASSERTIONS',
];

const SANITIZER_SETTINGS = {
  ASAN_OPTIONS:
    'detect_leaks=0:handle_abort=1:quarantine_size_mb=16:detect_stack_use_after_return=0',
  UBSAN_OPTIONS: 'print_stacktrace=1',
};

const OUT_OF_BOUNDS = /'__n < this->size\(\)' failed|-buffer-(over|under)flow|insufficient space/;
const ERROR_IN_SOLUTION = /solution\.cpp:(\d+):\d+: +(?:error|fatal error|required)/;

function causeOfDeath(stderr: string): string | undefined {
  if (OUT_OF_BOUNDS.test(stderr)) return 'Index out of bounds';
  const thrown = /throwing an instance of '(.*)'(?:\n +what\(\): +(.*))?/.exec(stderr);
  if (thrown) return thrown.slice(1).filter(Boolean).join(': ');
  const reported =
    /runtime error: (.*)/.exec(stderr) ??
    /(Assertion .* failed)/.exec(stderr) ??
    /ERROR: (AddressSanitizer: [\w-]+)/.exec(stderr);
  return reported?.[1];
}

function postMortem({ stderr }: Exit): Failure | undefined {
  if (/bad_alloc|allocation-size-too-big|out.of.memory/.test(stderr)) return { kind: 'memory' };
  const message = causeOfDeath(stderr);
  if (!message) return;
  const line = Number(/solution\.cpp:(\d+)/.exec(stderr)?.[1]) || undefined;
  return { kind: message.includes('stack-overflow') ? 'too-deep' : 'crash', message, line };
}

function buildFailure(stderr: string, name: string): Failure {
  if (/cannot find .*(asan|ubsan)|unrecognized command.line option/.test(stderr)) {
    throw new InputError(`Judging C++ needs g++ with C++20 and sanitizers: ${stderr.trim()}`);
  }
  // An unclosed brace swallows the harness, so the compiler's errors would point there.
  const unclosed = /solution\.cpp:(\d+):\d+: note: to match this '\{'/.exec(stderr);
  if (unclosed) return { kind: 'compile', message: 'This { has no }.', line: Number(unclosed[1]) };
  if (!ERROR_IN_SOLUTION.test(stderr) && /judge_call/.test(stderr)) {
    const cause = /error: (.*)/.exec(stderr)?.[1] ?? stderr.trim();
    const message = `It needs a class Solution with a public ${name}(vector<int>&).\n${cause}`;
    return { kind: 'compile', message };
  }
  const output = stderr
    .replace(/^(In file included| +) from .*\n/gm, '')
    .replaceAll('./solution.cpp', 'solution.cpp');
  return compileFailure(output, ERROR_IN_SOLUTION);
}

export const cpp: Language = {
  name: 'C++',
  pace: 'other',
  async build({ source, name, standalone }, workspace) {
    workspace.write('solution.cpp', `${source}\n`);
    const { code, stderr } = await workspace.start(
      [
        'g++',
        ...['-std=c++20', '-O1', '-g1', '-w', '-pthread', '-fmax-errors=3', ...CHECKS],
        // Older sanitizers crash at random on the addresses that newer kernels give to PIE code.
        ...(process.platform === 'linux' ? ['-no-pie'] : []),
        ...[`-DJUDGE_METHOD=${name}`, ...(standalone ? ['-DJUDGE_STANDALONE'] : [])],
        ...['-iquote', '.', '-idirafter', harnessPath('include')],
        ...[harnessPath('call.cpp'), harnessPath('main.cpp'), '-o', 'solution'],
      ],
      { env: { LC_ALL: 'C' } },
    ).exited;
    if (code !== 0) return buildFailure(stderr, name);
    return { command: ['./solution'], env: SANITIZER_SETTINGS, postMortem };
  },
};
