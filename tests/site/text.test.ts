import { expect, test } from 'vitest';
import { keepTogether } from '../../src/site/keep-together.ts';
import { readingMinutes } from '../../src/site/reading-time.ts';

const words = (count) => 'word '.repeat(count);

test('a lesson takes its prose and a minute a stop, but not its code, folds or practice', () => {
  const mdx = [
    `export const long = [\n${words(500)}\n];`,
    `${words(398)}<Claim that={first.lead() > 0}>she wins</Claim>`,
    '<Play />',
    `<details>\n${words(500)}<Listing approach="memo" />\n</details>`,
    `<More title="Beyond">${words(500)}</More>`,
    `<Practice>${words(500)}</Practice>`,
  ].join('\n\n');
  expect(readingMinutes(mdx)).toBe(3);
  expect(readingMinutes(`${mdx} more`)).toBe(4);
});

test('short code and each formula with its punctuation are kept whole', () => {
  const n = '<span class="sg-maths not-content"><math><mi>n</mi></math></span>';
  const together = (html) => `<span class="sg-together">${html}</span>`;
  expect(keepTogether(`(${n}), or ${n}.`)).toBe(`${together(`(${n}),`)} or ${together(`${n}.`)}`);

  expect(keepTogether('<code>i &lt; n</code>')).toBe('<code class="sg-short">i &lt; n</code>');
  expect(keepTogether('<code dir="auto">(i, M)</code>')).toBe(
    '<code dir="auto" class="sg-short">(i, M)</code>',
  );
  const long = `<code>${words(6)}</code>`;
  expect(keepTogether(long)).toBe(long);
});
