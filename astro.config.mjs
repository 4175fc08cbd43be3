import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import { sandboxFiles } from './scripts/sandbox-files.ts';
import { refuseBrokenLinks } from './src/markdown/broken-links.ts';
import { prefixLinks } from './src/markdown/base-links.ts';
import { importComponents } from './src/markdown/import-components.ts';
import { typesetMaths } from './src/markdown/maths.ts';
import { refuseTypedByHand } from './src/markdown/typed-by-hand.ts';
import { formatValues } from './src/markdown/values.ts';

const base = process.env.BASE_PATH || '/';

export default defineConfig({
  site: process.env.SITE_URL || undefined,
  base,
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  markdown: {
    processor: satteri({
      features: { math: true },
      mdastPlugins: [
        refuseTypedByHand,
        prefixLinks(base),
        formatValues,
        typesetMaths,
        importComponents,
      ],
    }),
  },
  vite: { plugins: [sandboxFiles()], worker: { format: 'es' } },
  integrations: [
    starlight({
      title: 'Stone Games',
      description: 'Learn dynamic programming for two-player games by playing them.',
      customCss: ['theme', 'controls', 'code', 'prose'].map((name) => `./src/styles/${name}.css`),
      components: { Head: './src/components/Head.astro', Footer: './src/components/Footer.astro' },
      expressiveCode: false,
      markdown: { processedDirs: ['./content/'] },
      sidebar: [{ autogenerate: { directory: 'content' } }],
    }),
    mdx(),
    preact(),
    refuseBrokenLinks(base),
  ],
});
