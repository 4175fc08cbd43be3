import { cpSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { FullConfig } from '@playwright/test';
import { preview } from 'astro';
import { buildSite, copySite } from '../site-copy.ts';

interface Site {
  base: string;
  port: number;
  outDir: string;
}

async function build({ base, outDir }: Site): Promise<void> {
  const copy = copySite();
  try {
    cpSync('content', join(copy, 'content'), { recursive: true });
    const { built, output } = await buildSite(copy, base);
    if (!built) throw new Error(output);
    rmSync(outDir, { recursive: true, force: true });
    renameSync(join(copy, 'dist'), outDir);
  } finally {
    rmSync(copy, { recursive: true });
  }
}

/** Builds and serves one site for each project. TEST_SITE=root limits a quick run to that one. */
export default async function serveSites({ projects }: FullConfig) {
  const sites = projects
    .filter(({ name }) => name === (process.env.TEST_SITE ?? name))
    .map(({ name, use }) => {
      const { pathname, port } = new URL(use.baseURL!);
      return { base: pathname, port: Number(port), outDir: `.test-site/${name}` };
    });
  if (!process.env.SKIP_BUILD) await Promise.all(sites.map(build));

  const servers: Awaited<ReturnType<typeof preview>>[] = [];
  for (const { base, port, outDir } of sites) {
    process.env.BASE_PATH = base;
    servers.push(await preview({ base, outDir, logLevel: 'error', server: { port } }));
  }
  return () => Promise.all(servers.map((server) => server.stop()));
}
