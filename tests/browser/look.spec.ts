// Nothing on a phone is cut off or stranded, and the frame round the lessons works.
import { PHONE, pagePaths } from '../../bench/support/page-weight.ts';
import { openEditor } from './editor.ts';
import { expect, test } from './fixtures.ts';

test.use({ viewport: PHONE });

/** Runs in the page. The start of each piece of code that the reader would have to scroll. */
function cutCode() {
  return [...document.querySelectorAll('main :is(pre, code, .cm-scroller, .sg-equation)')]
    .filter((code) => {
      const { left, right } = code.getBoundingClientRect();
      return code.scrollWidth > code.clientWidth + 1 || left < 0 || right > innerWidth;
    })
    .map((code) => code.textContent.slice(0, 60));
}

/** Runs in the page. Squeezes each paragraph, so that every formula meets the end of a line. */
function strandedPunctuation() {
  const pairs = [];
  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  for (const piece of document.querySelectorAll('main :is(p, li) :is(code, math)')) {
    texts.currentNode = piece;
    while (texts.nextNode() && piece.contains(texts.currentNode));
    const block = piece.closest('p, li');
    const after = texts.currentNode;
    if (!block.contains(after) || !/^[.,;:!?)]/.test(after.textContent)) continue;
    const mark = new Range();
    mark.setStart(after, 0);
    mark.setEnd(after, 1);
    pairs.push({ piece, mark, block });
  }

  const stranded = new Set();
  for (let width = 280; width < 344; width += 3) {
    for (const { block } of pairs) block.style.maxWidth = `${width}px`;
    for (const { piece, mark } of pairs) {
      const end = [...piece.getClientRects()].at(-1);
      if (end && mark.getBoundingClientRect().left < end.left) stranded.add(piece.textContent);
    }
  }
  return [...stranded];
}

for (const path of pagePaths()) {
  test(`/${path} cuts no code, strands no punctuation, and is listed`, async ({ page }) => {
    await page.goto(`./${path}`);
    await page.addStyleTag({ content: '[role=tabpanel] { display: block !important }' });
    await page.locator('main details').evaluateAll((all) => all.forEach((it) => (it.open = true)));

    expect(await page.evaluate(cutCode)).toEqual([]);
    expect(await page.evaluate(strandedPunctuation)).toEqual([]);
    await expect(page.locator('main pre:not([data-pagefind-ignore] *)')).toHaveCount(0);
    const isLesson = path.endsWith('/');
    await expect(page.locator('.sidebar [aria-current=page]')).toHaveCount(isLesson ? 1 : 0);
  });
}

test('a long line in the editor wraps under its own start', async ({ page }) => {
  const editor = await openEditor(page, 'stone-game-iii', 'practice-stone-game-iii-py');
  await editor.write(`def f():\n        return ${'total + '.repeat(12)}1`);
  expect(await page.evaluate(cutCode)).toEqual([]);

  const [start, wrapped] = await editor.code
    .locator('.cm-line')
    .last()
    .evaluate((line) => {
      const range = new Range();
      range.selectNodeContents(line);
      const first = line.querySelector('span').getBoundingClientRect();
      const below = [...range.getClientRects()].filter(({ top }) => top >= first.bottom);
      return [first.left, below[0].left];
    });
  expect(wrapped).toBeGreaterThan(start);
});

test('the front page keeps a theme, and finds a lesson by number @sub-path', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('combobox', { name: 'Select theme' }).selectOption('dark');
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await page.getByRole('button', { name: 'Search' }).click();
  const dialog = page.getByRole('dialog');
  await page.keyboard.type('<zq>zzqx');
  await expect(dialog.getByRole('status')).toHaveText('No page mentions “<zq>zzqx”.');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+k');
  await page.keyboard.type('1406');
  await expect(dialog.getByRole('link').first()).toHaveText('Stone Game III');
  await page.keyboard.press('Enter');
  await page.locator('a[rel=next]').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Stone Game II');
});
