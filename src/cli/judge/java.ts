import { InputError } from '../../../solvers/input/check.ts';
import { compileFailure, harnessPath, type Language } from './language.ts';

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

export const java: Language = {
  id: 'java',
  async build({ source, name, standalone }, workspace) {
    workspace.write('Solution.java', (standalone ? '' : LEETCODE_IMPORTS) + relocated(source));
    const { code, stderr } = await workspace.start([
      'javac',
      ...[...JVM_OPTIONS, '-XX:TieredStopAtLevel=1'].map((option) => `-J${option}`),
      ...['-encoding', 'UTF-8', '-proc:none', '-nowarn', '-cp', '.', '-d', '.'],
      ...['Solution.java', harnessPath('Harness.java'), harnessPath('Pair.java')],
    ]).exited;
    if (code !== 0) {
      if (!stderr.includes('Solution.java:')) throw new InputError(`javac fails: ${stderr.trim()}`);
      // The imports share the reader's first line, and push its caret along.
      const output = stderr
        .replaceAll(LEETCODE_IMPORTS, '')
        .replaceAll(' '.repeat(LEETCODE_IMPORTS.length), '');
      return { command: [], failure: compileFailure(output, /Solution\.java:(\d+): error/) };
    }
    return { command: ['java', ...JVM_OPTIONS, '-Xmx768m', '-cp', '.', 'judge.Harness', name] };
  },
};
