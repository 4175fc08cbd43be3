// What search engines and shared links say of a page.
import { posix } from 'node:path';
import type { Problem } from '../../../solvers/core/problem.ts';

export const IMAGE_SIZE = { width: 1200, height: 630 };

/** The heading stays short. This is in the words that people search for. */
export function fullTitleOf(
  { title, fullTitle }: { title: string; fullTitle?: string },
  taught: readonly Problem[],
  siteTitle: string,
): string {
  if (fullTitle) return fullTitle;
  const numbered = taught.filter(({ leetcode }) => leetcode);
  if (numbered.length === 0) return `${title} | ${siteTitle}`;
  const names = numbered.map((problem) => (problem.onLeetCode ?? problem).title).join(' and ');
  const numbers = numbered.map(({ leetcode }) => leetcode).join(' and ');
  return `${names}: LeetCode ${numbers} solution${numbered.length > 1 ? 's' : ''}, explained`;
}

/** The image's address is whole if the site's is known. Some sites accept no other kind. */
export function shareImageTags(
  page: string,
  title: string,
  base: string,
  site?: URL,
): { tag: 'meta'; attrs: Record<string, string | undefined> }[] {
  const path = posix.join('/', base, 'share', `${page}.png`);
  const address = site ? new URL(path, site).href : path;
  const alt = `The title “${title}”, above a game of stones`;
  return [
    { property: 'og:image', content: address },
    { property: 'og:image:width', content: String(IMAGE_SIZE.width) },
    { property: 'og:image:height', content: String(IMAGE_SIZE.height) },
    { property: 'og:image:alt', content: alt },
    { name: 'twitter:image', content: address },
    { name: 'twitter:image:alt', content: alt },
  ].map((attrs) => ({ tag: 'meta', attrs }));
}
