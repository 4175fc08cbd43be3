import { extname } from 'node:path';
import { toFailure } from '../../judge/script.ts';
import { toScript } from '../../judge/to-script.ts';
import { harnessPath, type Language, type Program } from './language.ts';

const OUT_OF_MEMORY = /out.of.memory|invalid (array|table) size|invalid size error/i;

function onNode(id: 'ts' | 'js'): Language {
  return {
    id,
    sifts: true,
    async build({ source, name, folder = process.cwd() }, workspace) {
      const harness = harnessPath(`node${extname(import.meta.url)}`);
      const program: Program = {
        command: [process.execPath, harness, 'solution.js', name, folder],
        stays: true,
        // Each run loads the harness again.
        env: { NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE ?? workspace.path('compiled') },
        postMortem: ({ stderr }) => (OUT_OF_MEMORY.test(stderr) ? { kind: 'memory' } : undefined),
      };
      try {
        workspace.write('solution.js', toScript(source, id));
        return program;
      } catch (error) {
        return { ...program, failure: toFailure(error, 'compile') };
      }
    },
  };
}

export const typeScript = onNode('ts');
export const javaScript = onNode('js');
