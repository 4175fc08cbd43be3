import { existsSync, globSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { parseHTML } from 'linkedom';

const ORIGIN = 'https://site.invalid';

function findBrokenLinks(folder: string, base: string): string[] {
  const pages = new Map(
    globSync('**/*.html', { cwd: folder }).map((file) => [
      join(folder, file),
      {
        address: ORIGIN + posix.join(base, file),
        html: parseHTML(readFileSync(join(folder, file), 'utf8')).document,
      },
    ]),
  );

  function works({ pathname, hash }: URL): boolean {
    if (!pathname.startsWith(base)) return false;
    const file = join(folder, pathname.slice(base.length).replace(/(?<=^|\/)$/, 'index.html'));
    if (!hash) return existsSync(file);
    // A link to a widget names it in its first field.
    const id = decodeURIComponent(hash.slice(1).replace(/^open=|&.*/g, ''));
    return Boolean(pages.get(file)?.html.getElementById(id));
  }

  return [...pages.values()].flatMap(({ address, html }) =>
    [...html.querySelectorAll('a[href]')]
      .map((link) => link.getAttribute('href') ?? '')
      .filter((href) => new URL(href, address).origin === ORIGIN && !works(new URL(href, address)))
      .map((href) => `${address.slice(ORIGIN.length)} has a broken link: ${href}`),
  );
}

/** Reads the built pages, so it sees the links that components make as well as those in prose. */
export function refuseBrokenLinks(base: string): AstroIntegration {
  return {
    name: 'refuse-broken-links',
    hooks: {
      'astro:build:done': ({ dir }) => {
        const broken = findBrokenLinks(fileURLToPath(dir), posix.join('/', base, '/'));
        if (broken.length > 0) throw new Error(broken.join('\n'));
      },
    },
  };
}
