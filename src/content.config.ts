import { docsSchema } from '@astrojs/starlight/schema';
import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

export const collections = {
  docs: defineCollection({
    loader: glob({ base: './content', pattern: '*.mdx' }),
    schema: docsSchema({
      extend: z.object({
        description: z.string(),
        /** The folder in solvers/ that the page's components use unless they name another. */
        game: z.string().optional(),
      }),
    }),
  }),
};
