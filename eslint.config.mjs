import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of `src/` that each folder may import, besides itself and `solvers/`. */
const layers = {
  site: ['lesson', 'widgets', 'catalog'],
  lesson: ['widgets', 'play', 'story', 'catalog', 'sandbox', 'judge', 'trace'],
  widgets: ['play', 'story', 'catalog', 'sandbox', 'judge', 'trace'],
  story: ['trace'],
  play: ['catalog'],
  sandbox: ['catalog', 'judge', 'trace'],
  cli: ['judge'],
  catalog: [],
  judge: [],
  trace: ['judge'],
};
const runsInBrowsers = ['widgets', 'play', 'story', 'sandbox', 'catalog', 'judge', 'trace'];

/**
 * @param {string} files
 * @param {{ regex: string, message: string }[]} patterns
 * @returns {import('eslint').Linter.Config}
 */
function forbidImports(files, patterns) {
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const layerRules = Object.entries(layers).map(([layer, allowed]) => {
  const banned = Object.keys(layers).filter((name) => ![layer, ...allowed].includes(name));
  return forbidImports(`src/${layer}/**`, [
    {
      regex: `^(\\.\\./)+(src/)?(${banned.join('|')})/`,
      message: 'Imports run one way: see docs/architecture.md.',
    },
    { regex: '/solvers/games/', message: 'Shared code never names a game: use the catalog.' },
    ...(runsInBrowsers.includes(layer)
      ? [{ regex: '^node:', message: 'This folder runs in browsers.' }]
      : []),
  ]);
});

export default defineConfig(
  globalIgnores(['.astro', '.tools', '.test-site', 'dist', 'lib', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['{bench,scripts,solvers,src}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  layerRules,
  forbidImports('solvers/games/**', [
    { regex: '^[^.]|/src/', message: 'Solvers import nothing from outside solvers/.' },
  ]),
);
