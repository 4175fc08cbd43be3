import { posix } from 'node:path';
import { defineMdastPlugin, type MdastPluginDefinition } from 'satteri';
import { refuse } from './refuse.ts';

const SPECIFIER = /\b(?:from|import)[\s(]*['"]([./][^'"]*)['"]/g;
const CODE = /^\/(src|solvers)\//;
const FOR_LESSONS = /^\/src\/(lesson\/study\.ts$|figures\/)/;

/** Holds content/ to its layer, as ESLint, which cannot read MDX, holds the rest. */
export const refuseDeepImports: MdastPluginDefinition = defineMdastPlugin({
  name: 'refuse-deep-imports',
  mdxjsEsm({ value }, context) {
    for (const [, specifier] of value.matchAll(SPECIFIER)) {
      const path = posix.resolve('/content', specifier);
      if (CODE.test(path) && !FOR_LESSONS.test(path)) {
        refuse(context, `a lesson imports only study.ts and src/figures/, not ${specifier}.`);
      }
    }
  },
});
