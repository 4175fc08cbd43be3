import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineMdastPlugin, type MdastPluginDefinition } from 'satteri';
import { refuse } from './refuse.ts';

/** Lets a lesson use any tag or figure by its name alone. */
export function importComponents(): MdastPluginDefinition {
  const used = new Set<string>();
  const note = ({ name }: { name: string | null }): void => {
    if (name && /^[A-Z]/.test(name)) used.add(name);
  };
  return defineMdastPlugin({
    name: 'import-components',
    mdxJsxFlowElement: note,
    mdxJsxTextElement: note,
    after(root, context) {
      for (const name of used) {
        const [path, twin] = globSync(`src/{lesson/tags,figures/*}/${name}.astro`);
        if (twin) refuse(context, `<${name}> is both ${path} and ${twin}.`);
        if (!path) continue;
        context.appendChild(root, {
          type: 'mdxjsEsm',
          value: `import ${name} from ${JSON.stringify(resolve(path))};`,
        });
      }
    },
  });
}
