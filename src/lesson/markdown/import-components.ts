import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineMdastPlugin, type MdastPluginDefinition } from 'satteri';

/** Lets a lesson use any component in src/lesson/tags by its name alone. */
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
        const path = resolve('src/lesson/tags', `${name}.astro`);
        if (!existsSync(path)) continue;
        context.appendChild(root, {
          type: 'mdxjsEsm',
          value: `import ${name} from ${JSON.stringify(path)};`,
        });
      }
    },
  });
}
