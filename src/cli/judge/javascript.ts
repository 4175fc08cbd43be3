import { extname } from 'node:path';
import { Script } from 'node:vm';
import { toScript } from '../../judge/to-script.ts';
import { harnessPath, type Language } from './language.ts';

function onNode(name: string, dialect: 'ts' | 'js'): Language {
  return {
    name,
    pace: 'other',
    async build(submission, workspace) {
      let script: string;
      try {
        script = toScript(submission.source, dialect);
        // Sucrase lets some syntax errors through, and only here does V8 give their line.
        new Script(script, { filename: 'line' });
      } catch (error) {
        const { line, stack = '' } = error as Error & { line?: number };
        const lineInStack = Number(/^line:(\d+)/.exec(stack)?.[1]) || undefined;
        return { kind: 'compile', message: String(error), line: line ?? lineInStack };
      }
      const harness = harnessPath(`node${extname(import.meta.url)}`);
      const path = workspace.write('solution.js', script);
      return {
        command: [process.execPath, harness, path, submission.name],
        postMortem: ({ stderr }) =>
          /out.of.memory|invalid (array|table) size|invalid size error/i.test(stderr)
            ? { kind: 'memory' }
            : undefined,
      };
    },
  };
}

export const typeScript = onNode('TypeScript', 'ts');
export const javaScript = onNode('JavaScript', 'js');
