import { execFileSync } from 'node:child_process';
import type { FullConfig } from '@playwright/test';
import { preview } from 'astro';

/** Builds and serves one site for each project. TEST_SITE=root limits a quick run to that one. */
export default async function serveSites({ projects }: FullConfig) {
  const servers: Awaited<ReturnType<typeof preview>>[] = [];
  for (const { name, use } of projects) {
    if ((process.env.TEST_SITE ?? name) !== name) continue;
    const { pathname: base, port } = new URL(use.baseURL!);
    const outDir = `.test-site/${name}`;
    process.env.BASE_PATH = base;
    if (!process.env.SKIP_BUILD) {
      execFileSync('npx astro build --outDir ' + outDir, { shell: true, encoding: 'utf8' });
    }
    servers.push(
      await preview({ base, outDir, logLevel: 'error', server: { port: Number(port) } }),
    );
  }
  return () => Promise.all(servers.map((server) => server.stop()));
}
