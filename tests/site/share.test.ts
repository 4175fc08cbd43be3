import { expect, test } from 'vitest';
import { findProblem } from '../../src/catalog/problems.ts';
import { fullTitleOf, shareImageTags } from '../../src/site/share/head.ts';

test.each([
  [['stone-game-ii'], 'Stone Game II: LeetCode 1140 solution, explained'],
  [['nim'], 'Game of Nim: LeetCode 1908 solution, explained'],
  [
    ['stone-game-i', 'predict-the-winner'],
    'Stone Game I and Predict the Winner: LeetCode 877 and 486 solutions, explained',
  ],
  [[], 'Page | Site'],
])('a page that teaches %j has the title “%s”', (slugs, title) => {
  const taught = slugs.map((slug) => findProblem(slug));
  expect(fullTitleOf({ title: 'Page' }, taught, 'Site')).toBe(title);
  expect(fullTitleOf({ title: 'Page', fullTitle: 'Its own' }, taught, 'Site')).toBe('Its own');
});

test.each([
  ['/', undefined, '/share/nim.png'],
  ['/sub', undefined, '/sub/share/nim.png'],
  ['/sub/', new URL('https://example.org'), 'https://example.org/sub/share/nim.png'],
  ['/sub', new URL('https://example.org/sub/'), 'https://example.org/sub/share/nim.png'],
])('under %s at %s, the share image is %s', (base, site, content) => {
  const tags = shareImageTags('nim', 'Nim', base, site).map(({ attrs }) => attrs);
  expect(tags).toContainEqual({ property: 'og:image', content });
  expect(tags).toContainEqual({ name: 'twitter:image', content });
});
