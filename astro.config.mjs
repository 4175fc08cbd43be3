import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import { importComponents } from './src/markdown/import-components.ts';
import { typesetMaths } from './src/markdown/maths.ts';

const base = process.env.BASE_PATH || '/';

export default defineConfig({
  site: process.env.SITE_URL || undefined,
  base,
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  markdown: {
    processor: satteri({
      features: { math: true },
      mdastPlugins: [typesetMaths, importComponents],
    }),
  },
  vite: { worker: { format: 'es' } },
  integrations: [
    starlight({
      title: 'Stone Games',
      description: 'Learn dynamic programming for two-player games by playing them.',
      customCss: ['./src/styles/theme.css', './src/styles/controls.css', './src/styles/code.css'],
      components: { Footer: './src/components/Footer.astro' },
      expressiveCode: false,
      markdown: { processedDirs: ['./content/'] },
      sidebar: ['stone-game-iii', 'stone-game-ii'],
    }),
    mdx(),
    preact(),
  ],
});
