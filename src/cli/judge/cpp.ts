import { InputError } from '../../../solvers/input/check.ts';
import { isListParameter, type Parameter } from '../../../solvers/input/input.ts';
import { findCompiler } from './cpp-compiler.ts';
import { entryOptions } from './cpp-entry.ts';
import { buildFailure, checkCompiler, postMortem } from './cpp-errors.ts';
import { harnessPath, type Language } from './language.ts';
import { builtOnce } from './workspace.ts';

/** Without these, reading past a table or overflowing an int often gives the right answer. */
const CHECKS = [
  '-fsanitize=address,undefined',
  '-fno-sanitize-recover=all',
  '-D_GLIBCXX_ASSERTIONS',
  '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG',
];

const SANITIZER_SETTINGS = {
  ASAN_OPTIONS:
    'detect_leaks=0:handle_abort=1:quarantine_size_mb=16:detect_stack_use_after_return=0',
  UBSAN_OPTIONS: 'print_stacktrace=1',
};

const buildHarness = builtOnce(async (workspace) => {
  const compiler = await findCompiler(workspace);
  const command = [
    ...compiler.command,
    '-O1',
    '-g1',
    '-w',
    '-pthread',
    '-fmax-errors=3',
    ...CHECKS,
  ];
  const object = workspace.path('main.o');
  const build = [...command, '-c', harnessPath('main.cpp'), '-o', object];
  const { code, stderr } = await workspace.start(build).exited;
  if (code !== 0)
    throw new InputError(`Judging C++ needs a compiler with its sanitizers: ${stderr.trim()}`);
  const setsLocals = await compiler.accepts('', '-ftrivial-auto-var-init=pattern');
  return { compiler, command, object, setsLocals };
});

/** The harness holds each argument as a list, so a number is a list of one. */
function argumentsOption(parameters: readonly Parameter[]): string {
  const given = parameters.map(
    (parameter, i) => `judge_args[${i}]${isListParameter(parameter) ? '' : '[0]'}`,
  );
  return `-DJUDGE_ARGUMENTS=${given.join()}`;
}

export const cpp: Language = {
  id: 'cpp',
  async build(submission, workspace) {
    const { source, name, parameters, folder = '.', standalone, zeroLocals } = submission;
    const { compiler, command, object, setsLocals } = await buildHarness();
    workspace.write('solution.cpp', `${source}\n`);
    const { code, stderr } = await workspace.start(
      [
        ...command,
        // A variable that is given no value would otherwise often hold the zero that its author hoped for.
        ...(setsLocals ? [`-ftrivial-auto-var-init=${zeroLocals ? 'zero' : 'pattern'}`] : []),
        // Older sanitizers crash at random on the addresses that newer kernels give to PIE code.
        ...(process.platform === 'linux' ? ['-no-pie'] : []),
        ...[...entryOptions(source, name), argumentsOption(parameters)],
        ...(standalone ? ['-DJUDGE_STANDALONE'] : []),
        ...['-iquote', '.', '-iquote', folder, '-idirafter', harnessPath('include')],
        ...[harnessPath('call.cpp'), object, '-o', 'solution'],
      ],
      { env: { LC_ALL: 'C' } },
    ).exited;
    if (code === 0) return { command: ['./solution'], env: SANITIZER_SETTINGS, postMortem };
    await checkCompiler(compiler, stderr, source);
    return { command: [], failure: buildFailure(stderr, submission, compiler) };
  },
};
