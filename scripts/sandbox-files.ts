import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';

const QUERY = '?sandbox';

/** Runs before Vite, which would inline every file that a module names relative to itself. */
const withoutOwnAddress: Plugin = {
  name: 'without-own-address',
  enforce: 'pre',
  transform: (code) => code.replaceAll('import.meta.url', '"sandbox:/"'),
};

/** One script that imports nothing, since the sandbox can fetch nothing. */
async function bundle(entry: string): Promise<Rolldown.OutputChunk> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [withoutOwnAddress],
    build: { write: false, target: 'es2022', lib: { entry, formats: ['iife'], name: 'worker' } },
  })) as Rolldown.RolldownOutput[];
  return output[0];
}

/**
 * `import file from './name?sandbox'` gives the `{ url, size }` of a file for the page to download
 * and hand to the sandbox. A TypeScript file is bundled first; any other is served as it is.
 */
export function sandboxFiles(): Plugin {
  return {
    name: 'sandbox-files',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return;
      const { consumer, command } = this.environment.config;
      if (consumer === 'server') return 'export default undefined;';

      const path = id.slice(0, -QUERY.length);
      const chunk = path.endsWith('.ts') ? await bundle(path) : undefined;
      const source = chunk ? Buffer.from(chunk.code) : await readFile(path);
      let url: string;
      if (command === 'serve') {
        for (const file of chunk?.moduleIds ?? []) {
          if (file.startsWith('/') && !file.includes('?')) this.addWatchFile(file);
        }
        url = JSON.stringify(`data:application/octet-stream;base64,${source.toString('base64')}`);
      } else {
        const name = basename(path).replace(/\.ts$/, '.js');
        url = `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name, source })}`;
      }
      return {
        code: `export default { url: ${url}, size: ${source.length} };`,
        moduleType: 'js',
      };
    },
  };
}
