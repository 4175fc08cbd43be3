import { delimiter } from 'node:path';
import { InputError } from '../../../solvers/input/check.ts';
import { isListParameter } from '../../../solvers/input/input.ts';
import { compileFailure, harnessPath, type Language } from './language.ts';
import { builtOnce, type Exit, type Workspace } from './workspace.ts';

const LEETCODE_IMPORTS = [
  ...[
    'io',
    'math',
    'util',
    'util.concurrent',
    'util.concurrent.atomic',
    'util.function',
    'util.stream',
  ].map((name) => `java.${name}`),
  'javafx.util',
]
  .map((name) => `import ${name}.*; `)
  .join('');

/** One collector thread keeps processor time honest, and without perf data nothing goes in /tmp. */
const JVM_OPTIONS = ['-XX:+UseSerialGC', '-XX:-UsePerfData', '-Duser.language=en'];

/** Lets the code stand in Solution.java with no package, and keeps its line numbers. */
function relocated(source: string): string {
  return source
    .replace(/^[ \t]*package[ \t]+[\w.]+[ \t]*;/m, '')
    .replace(
      /^([ \t]*)public[ \t]+(?=(final |abstract )?(class|interface|enum|record) +(?!Solution\b))/gm,
      '$1',
    );
}

function compile(workspace: Workspace, ...files: string[]): Promise<Exit> {
  return workspace.start([
    'javac',
    ...[...JVM_OPTIONS, '-XX:TieredStopAtLevel=1'].map((option) => `-J${option}`),
    ...['-encoding', 'UTF-8', '-proc:none', '-nowarn', '-cp', '.', '-d', '.'],
    ...files,
  ]).exited;
}

/** Gives the folder of its classes. */
const buildHarness = builtOnce(async (workspace) => {
  const { code, stderr } = await compile(workspace, harnessPath('Harness.java'));
  if (code !== 0) throw new InputError(`javac fails: ${stderr.trim()}`);
  return workspace.path('.');
});

export const java: Language = {
  id: 'java',
  async build({ source, name, parameters, standalone }, workspace) {
    workspace.write('Solution.java', (standalone ? '' : LEETCODE_IMPORTS) + relocated(source));
    const [harness, { code, stderr }] = await Promise.all([
      buildHarness(),
      compile(workspace, 'Solution.java', harnessPath('Pair.java')),
    ]);
    if (code !== 0) {
      if (!stderr.includes('Solution.java:')) throw new InputError(`javac fails: ${stderr.trim()}`);
      // The imports share the reader's first line, and push its caret along.
      const output = stderr
        .replaceAll(LEETCODE_IMPORTS, '')
        .replaceAll(' '.repeat(LEETCODE_IMPORTS.length), '');
      return { command: [], failure: compileFailure(output, /Solution\.java:(\d+): error/) };
    }
    const types = parameters.map((parameter) => (isListParameter(parameter) ? 'int[]' : 'int'));
    const machine = ['java', ...JVM_OPTIONS, '-Xmx768m', '-cp', `.${delimiter}${harness}`];
    return { command: [...machine, 'judge.Harness', name, types.join(', ')] };
  },
};
