import { extname } from 'node:path';
import { toFailure } from '../../judge/script.ts';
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
      } catch (error) {
        return toFailure(error, 'compile');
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
