import katex from 'katex';
import { expect, test } from 'vitest';
import { problems } from '../../src/catalog/problems.ts';
import { findNamed, namesOf } from '../../src/catalog/lookup.ts';
import { proseOf } from '../../src/site/search/prose.ts';
import {
  bestSentence,
  coversQuery,
  termsMistyped,
  termsNamed,
  topicOf,
} from '../../src/site/search/words.ts';

const lessons = problems.map((problem) => ({
  href: problem.lesson,
  title: problem.title,
  names: namesOf(problem),
}));

test('every problem is found by its own title and number', () => {
  for (const { title, leetcode = title } of problems) {
    expect(findNamed(title, lessons)?.title).toBe(title);
    expect(findNamed(`${leetcode}`, lessons)?.title).toBe(title);
  }
});

test.each([
  ['Stone Game', 'stone-game-i'],
  ['877. Stone Game', 'stone-game-i'],
  ['stone game 5', 'stone-game-v'],
  ['stone-game-viii', 'stone-game-viii'],
  ['LC #464', 'can-i-win'],
  ['winnerSquareGame', 'stone-game-iv'],
  ['1908. Game of Nim', 'nim'],
  ['https://leetcode.com/problems/stone-game-ii/description/?envType=daily', 'stone-game-ii'],
  ['problem １１４０', 'stone-game-ii'],
  ['1908. Game of Nim solution', 'nim'],
  ['stone', undefined],
  ['leetcode', undefined],
])('“%s” names %s', (query, lesson) => {
  expect(findNamed(query, lessons)?.href).toBe(lesson);
});

test.each([
  ['zzzz', 'z z z z', false],
  ['forest', 'for', false],
  ['1234', '123', false],
  ['prefix pizza', 'prefix p', false],
  ['???', '', false],
  ['memoize', 'Memoization,', true],
  ['recursive tables', 'recursion table.', true],
  ['topdown', 'top-down', true],
  ['slid', 'sliding', true],
])('“%s” is covered by the matches “%s”: %s', (query, matched, covered) => {
  expect(coversQuery(matched.split(' '), query)).toBe(covered);
});

test.each([
  ['What is a Grundy value?', ['Grundy value']],
  ['memoisation', ['memoization']],
  ['states', ['state']],
  ['topdown', ['top-down']],
  ['sum', ['zero-sum', 'prefix sum']],
  ['statement', []],
  ['dp[i]', []],
])('“%s” names the terms %j', (query, names) => {
  const terms = [
    'Grundy value',
    'memoization',
    'state',
    'top-down',
    'prefix sum',
    'zero-sum',
    'interval DP',
  ];
  const named = termsNamed(
    topicOf(query),
    terms.map((name) => ({ name })),
  );
  expect(named.map(({ name }) => name)).toEqual(names);
});

test('an excerpt is whole sentences from under the heading', () => {
  const words = (
    'Memo. We keep each value in an array. That is a memo. ' +
    'A memo and a table hold the same values. The end.'
  ).split(' ');
  const quote = (...matches) =>
    bestSentence(words, matches, 1)
      .map(({ text, isMatch }) => (isMatch ? `*${text}` : text))
      .join(' ');
  expect(quote(0)).toBe('We keep each value in an array.');
  expect(quote(0, 11)).toBe('We keep each value in an array. That is a *memo.');
  expect(quote(0, 11, 13, 16)).toBe('A *memo and a *table hold the same values.');
});

const proseIn = (html) =>
  proseOf(`<main data-pagefind-body>${html}</main>`).replace(/^.*<body>|<\/body>.*$/g, '');

test('search reads headings and sentences, and no widget, label or code', () => {
  const page = `<h2 id="rules">Rules</h2><a><span class="sr-only">Section titled</span></a>
    <dl><dt>State</dt><dd>From pile <code>i</code>  on</dd><dt>Cost</dt><dd>a &lt; b.</dd></dl>
    <astro-island><p>Your move</p></astro-island><pre>code</pre>
    <ul><li>Outer:<ul><li>inner <button>Copy</button></li></ul></li></ul>`;
  expect(proseIn(page)).toBe(
    '<h2 id="rules">Rules</h2><p>From pile i on.</p><p>a &lt; b.</p><p>Outer…</p><p>inner.</p>',
  );
  expect(proseOf('<main><p>Not found.</p></main>')).toBeUndefined();
});

test.each([
  ['O(n^2 \\log n)', 'O(n² log n)'],
  ['2^{n-1}', '2^(n − 1)'],
  ['\\max(v_i, -d(i+1))', 'max(v[i], −d(i + 1))'],
  ['\\frac{n+1}{2} \\le n\\sqrt{n}', '(n + 1)/2 ≤ n√n'],
])('search reads the maths %s as %s', (tex, text) => {
  const maths = katex.renderToString(tex, { output: 'mathml' }).replace(/<annotation.*tion>/, '');
  expect(proseIn(`<p>So ${maths}, then.</p>`)).toBe(`<p>So ${text}, then.</p>`);
});

test('search files an answer card under its own title, and the text after it where it was', () => {
  const page = `<h2 id="rules">Rules</h2><details id="answer" class="sg-answer">
    <summary data-pagefind-ignore><b>The answer</b></summary><p>Sort.</p></details><p>Play.</p>`;
  expect(proseIn(page)).toBe(
    '<h2 id="rules">Rules</h2><p>Play.</p><h2 id="answer">The answer</h2><p>Sort.</p>',
  );
});

test.each([
  ['memoizaton', ['memoization']],
  ['MinMax', ['minimax']],
  ['grundi', ['Grundy value']],
  ['prefix smu', ['prefix sum']],
  ['sun', []],
  ['zzzzzzz', []],
])('the mistyped “%s” finds %j', (query, names) => {
  const terms = ['memoization', 'minimax', 'Grundy value', 'prefix sum'].map((name) => ({ name }));
  expect(termsMistyped(query, terms).map(({ name }) => name)).toEqual(names);
});
