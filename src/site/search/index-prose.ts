import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { close, createIndex } from 'pagefind';
import { proseOf } from './prose.ts';

/** Pagefind returns its errors, and does not throw them. */
function checked<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length > 0) throw new Error(response.errors.join('\n'));
  return response;
}

async function writeIndex(folder: string): Promise<void> {
  const { index } = checked(await createIndex());
  if (!index) throw new Error('Pagefind made no index.');
  for (const sourcePath of globSync('**/*.html', { cwd: folder }).sort()) {
    const content = proseOf(readFileSync(join(folder, sourcePath), 'utf8'));
    if (content) checked(await index.addHTMLFile({ sourcePath, content }));
  }
  checked(await index.writeFiles({ outputPath: join(folder, 'pagefind') }));
}

/** Builds the search index. Starlight's own would hold the widgets' labels and the bare maths. */
export function indexProse(): AstroIntegration {
  return {
    name: 'index-prose',
    hooks: { 'astro:build:done': ({ dir }) => writeIndex(fileURLToPath(dir)).finally(close) },
  };
}
