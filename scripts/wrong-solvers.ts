// Patches the listings while the site is built, so that a page fetches one game's wrong solvers as
// plain functions, and needs no compiler for them.
import type { Plugin } from 'vite';
import { SLUGS } from '../solvers/slugs.ts';
import { wrongSolversCode } from '../src/catalog/wrong-solvers.ts';

const PREFIX = 'virtual:wrong-solvers/';

export function wrongSolvers(): Plugin {
  return {
    name: 'wrong-solvers',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    async load(id) {
      if (id.startsWith(`\0${PREFIX}`)) {
        return `export default ${await wrongSolversCode(id.slice(PREFIX.length + 1))};`;
      }
      if (!id.endsWith('/src/catalog/wrong-solvers.ts')) return null;
      return `const games = {${SLUGS.map((slug) => `'${slug}': () => import('${PREFIX}${slug}')`)}};
        export const loadWrongSolvers = async (slug) => (await games[slug]()).default;`;
    },
  };
}
