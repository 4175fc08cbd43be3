// The lessons' folds and figures. Their form is checked with every page, in site.spec.ts.
import { expect, test, unfold, wake } from './fixtures.ts';
import { SCREEN } from './lesson-form.ts';

test.use({ viewport: SCREEN });

test('anchors and links land inside a shut fold', async ({ page }) => {
  await page.goto('stone-game-i/#solver-stone-game-i-parity');
  await expect(page.locator('#solver-stone-game-i-parity')).toBeInViewport();

  const listing = 'edit-predict-the-winner-brute-force-py';
  await page.goto(`stone-game-i/#open=${listing}&v=1&code=shared&end=1`);
  await expect(page.locator(`#${listing} .cm-content`)).toBeInViewport();

  await page.goto('stone-game-i/#answer-predict-the-winner');
  const card = page.locator('#answer-predict-the-winner');
  await expect(card.locator('pre:visible').first()).toBeInViewport();
  await expect(page.getByRole('link', { name: 'LeetCode 877' })).toHaveAttribute(
    'href',
    'https://leetcode.com/problems/stone-game/',
  );
});

test('the figures answer to a choice, and search finds the field’s words', async ({ page }) => {
  await page.goto('stone-game-ii/');
  await page.getByRole('radio', { name: 'X = 1' }).press('ArrowRight');
  await expect(page.locator('#mine-and-theirs .frame:visible')).toContainText(
    'Bob gets f(5, 2) = 17, so you get 47 − 17 = 30. Your lead is 13. This is the best move.',
  );
  await unfold(page.locator('#monotone-queue'));
  await page.getByRole('radio', { name: 'i = 7' }).check();
  await expect(page.locator('#monotone-queue .frame:visible')).toContainText(
    '29 arrives and removes 30 and 32. 22 leaves the window. The queue is 29, so the minimum is 29.',
  );

  await page.getByRole('button', { name: 'Search' }).click();
  const search = page.getByRole('dialog');
  for (const [words, definition] of [
    ['space optimization', 'Keeping only the part of a table'],
    ['negamax', 'Minimax as one function'],
    ['prefix sum', 'from the start of a row to an index'],
    ['zero-sum', 'gain is exactly the other’s loss'],
  ]) {
    await search.getByPlaceholder('Search').fill(words);
    await expect(search).toContainText(definition);
  }
});

test('prose follows the language of the listings, and an excerpt says that it is one', async ({
  page,
}) => {
  await page.goto('stone-game-iii/');
  const shown = page.locator('p:has-text("The recursion is very deep") [data-readers]:visible');
  await expect(shown).toHaveText([/RangeError/]);
  for (const [language, error] of [
    ['Python', /RecursionError/],
    ['JavaScript', /RecursionError/],
    ['C++', /segmentation fault/],
    ['Java', /StackOverflowError/],
  ] as const) {
    await page
      .locator('.sg-practice')
      .getByRole('tab', { name: language, exact: true })
      .first()
      .click();
    await expect(shown).toHaveText([error]);
  }

  await page.goto('stone-game-ii/');
  const excerpt = page.locator('.sg-code-block:has(.sg-excerpt-note):visible');
  await expect(excerpt).toContainText('Only part of memo.java');
  await expect(excerpt.getByRole('button')).toHaveCount(0);
});

test('two stones swap owners, by touch or by keyboard', async ({ page }) => {
  await page.goto('stone-game-vi/');
  const figure = await wake(page.locator('#swap-owners'));
  await expect(figure).toContainText('Her lead: −3');
  await figure.getByRole('button', { name: 'sum 8' }).click();
  await figure.getByRole('button', { name: 'sum 9' }).click();
  await figure.getByRole('button', { name: 'sum 10' }).press('Enter');
  await expect(figure).toContainText('Her lead: −2');
  await expect(figure.getByRole('button', { name: /^Alice.*sum 10/ })).toBeFocused();
});

test('stones collapse to counts, and one more 0 changes the winner', async ({ page }) => {
  await page.goto('stone-game-ix/');
  const collapse = await wake(page.locator('#collapse'));
  await collapse.getByRole('button', { name: 'Pairs' }).click();
  await expect(collapse.locator('.gone')).toHaveCount(2);
  await expect(collapse).toContainText('Alice still wins.');

  const openings = await wake(page.locator('#both-openings'));
  const outcome = openings.getByRole('status').first();
  await expect(outcome).toHaveText('Bob has to take a 2, so Alice wins.');
  await openings.getByRole('button', { name: 'Add a 0' }).click();
  await expect(outcome).toHaveText('Alice has to take a 2, so Bob wins.');
});

test('a table says that it has more columns, only while it has', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('stone-game-ii/');
  const table = page.locator('.sg-grid-scroll:has(.region)').first();
  const noteHeight = () =>
    table.evaluate((box) => parseFloat(getComputedStyle(box, '::after').height));
  await unfold(table);
  await table.scrollIntoViewIfNeeded();
  expect(await noteHeight()).toBe(0);
  await page.setViewportSize({ width: 300, height: 740 });
  await expect.poll(noteHeight).toBeGreaterThan(0);
});

test('an untouched lesson is drawn to its end, and its contents list follows', async ({ page }) => {
  await page.goto('stone-game-v/');
  await expect(page.locator('.sg-footer')).toBeVisible();
  await expect(page.locator('#summary')).toBeVisible();
  await page.locator('#write-it-yourself').evaluate((heading) => heading.scrollIntoView());
  await expect(page.locator('starlight-toc [aria-current]')).toHaveText('Write it yourself');
});
