import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = globSync(['*.md', 'docs/*.md']);

const found = (file, pattern) =>
  [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, text]) => text);

/** The id that GitHub gives to a heading. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(target)) return false;
  const headings = found(target, /^#+ (.+)$/gm);
  return !anchor || headings.map(anchorOf).includes(anchor);
}

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const links = found(page, /\]\((?!https:)([^)]+)\)/g);
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

test('the files that the manual names exist', () => {
  const path = /`((?:src|solvers|tests|bench|scripts|content)\/[\w./-]*)`/g;
  const named = globSync('docs/*.md').flatMap((page) => found(page, path));
  expect(named).toContain('solvers/slugs.ts');
  expect(named.filter((file) => !existsSync(file))).toEqual([]);
});

test('the pages that the code refers to exist', () => {
  const files = globSync(['{src,solvers,tests,bench,scripts}/**/*.{ts,tsx,astro}', '*.mjs']);
  const named = files.flatMap((file) => found(file, /\b(docs\/[\w-]+\.md)/g));
  expect(named).toContain('docs/stored-formats.md');
  expect(named.filter((page) => !existsSync(page))).toEqual([]);
});
