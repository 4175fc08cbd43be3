import { readFileSync } from 'node:fs';
import { editorOn, openEditor } from './editor.ts';
import { expect, test } from './fixtures.ts';

const LESSON = 'stone-game-iii';
const ID = 'practice-stone-game-iii-js';

// Stored by readers in version 1. Later releases must go on opening these two as they stand.
const DRAFT_V1 = [
  'stone-games:draft:practice-stone-game-iii-js:k3x9q1',
  '{"version":1,"text":"// my own draft ✓\\n","savedAt":1798700000000,"aside":false}',
];
const LINK_V1 =
  '#open=practice-stone-game-iii-js&v=1&row=1,2,3,-9&code=function+stoneGameIII%28%29+%7B%0A++console.log%28%22ran+%26+%2B%E2%9C%93%22%29%3B%0A++return+%22Alice%22%3B%0A%7D&end=1';

test('a draft survives a reload, and a reset can be undone even then', async ({ page }) => {
  const editor = await openEditor(page, LESSON, ID);
  await editor.write('// mine');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    editor.button('Download code').click(),
  ]);
  expect(file.suggestedFilename()).toBe('stone-game-iii.js');
  expect(readFileSync(await file.path(), 'utf8')).toBe('// mine');
  await page.reload();
  await expect(editor.button('Open your draft')).toBeVisible();
  await expect(page.locator('#practice-stone-game-iii-ts [data-edit]')).toHaveText('Start coding');
  await editor.open();
  await editor.button('Reset').click();
  await expect(editor.code).toContainText('var stoneGameIII');
  await editor.button('Undo reset').click();
  await expect(editor.code).toHaveText('// mine');

  await editor.button('Reset').click();
  await page.reload();
  await editor.button('Start coding').click();
  await editor.block.getByText('Other versions (1)').click();
  await editor.button('Restore').click();
  await expect(editor.code).toHaveText('// mine');
});

test('two tabs editing one draft lose neither text', async ({ page, context }) => {
  const first = await openEditor(page, LESSON, ID);
  await first.write('// first');
  const second = await openEditor(await context.newPage(), LESSON, ID);
  await expect(second.code).toHaveText('// first');
  await second.write('// second');

  await expect(first.block.getByText('From another tab')).toBeVisible();
  await page.reload();
  await first.open();
  await expect(first.code).toHaveText('// first');
  await expect(first.block.locator('.versions pre')).toHaveText('// second');
  await expect(second.code).toHaveText('// second');

  await second.button('Restore').click();
  await second.button('Reset').click();
  await page.reload();
  await first.open();
  await expect(first.code).toHaveText('// first');
  await expect(second.code).toContainText('var stoneGameIII');
});

test('with storage full the editor works and says that it cannot save', async ({ page }) => {
  const editor = await openEditor(page, LESSON, ID);
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`${count++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await expect(await editor.run('stoneGameIII = () => "Bob"')).toContainText('Returned "Bob"');
  await expect(editor.block.getByRole('alert')).toContainText('cannot save');
  await page.evaluate(() => localStorage.clear());
  await editor.run();
  await expect(editor.block.getByRole('alert')).toHaveCount(0);
});

test('with storage blocked the editor works and says that it cannot save', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        configurable: true,
        get() {
          throw new DOMException('blocked', 'SecurityError');
        },
      });
    }
  });
  const editor = await openEditor(page, LESSON, ID);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(await editor.run('stoneGameIII = () => "Bob"')).toContainText('Returned "Bob"');
  await expect(editor.block.getByRole('alert')).toContainText('cannot save');
});

test('a version 1 link waits for Run, and leaves a version 1 draft as it is', async ({ page }) => {
  await page.goto('./');
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), DRAFT_V1);
  await page.goto(`${LESSON}/${LINK_V1}`);
  const editor = editorOn(page, ID);
  await expect(editor.code).toContainText('console.log("ran & +✓");');
  await expect(editor.code).toBeInViewport();
  await expect(editor.input).toHaveValue('[1, 2, 3, -9]');
  await expect(editor.button('Example 1')).toBeHidden();
  await expect(page.locator('iframe, .sg-verdict')).toHaveCount(0);

  await expect(await editor.run()).toContainText('Returned "Alice"');
  await expect(editor.printed).toHaveText('ran & +✓');
  await page.evaluate(() => (location.hash = 'practice'));
  await editor.write('// typed into the link');
  await page.goBack();
  await expect(editor.code).toHaveText('// typed into the link');
  await page.reload();
  await expect(editor.block).toContainText('It has your edits');
  await expect(editor.code).toHaveText('// typed into the link');
  await editor.button('Back to my code').click();
  await expect(editor.code).toHaveText('// my own draft ✓');
  await expect(editor.block.getByText('// typed into the link')).toBeVisible();
  expect(await page.evaluate((key) => localStorage.getItem(key), DRAFT_V1[0])).toBe(DRAFT_V1[1]);
});

test('a copied link opens the same code, and a cut one says so', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const editor = await openEditor(page, LESSON, ID);
  await editor.write('// 100% <shared> &end=1 #');
  await editor.input.fill('4 -5 6');
  await editor.button('Copy link').click();
  await expect(editor.button('Copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await editor.write('// later');
  await editor.input.fill('7');

  await page.goto(link.slice(0, -12));
  await expect(page.locator('#link-notice')).toBeVisible();
  await expect(editor.code).toHaveText('// later');
  await page.goto(link);
  await expect(editor.code).toHaveText('// 100% <shared> &end=1 #');
  await expect(editor.input).toHaveValue('[4, -5, 6]');
});

test('a run that the tab did not outlive is explained, but one that was left is not', async ({
  page,
}) => {
  const editor = await openEditor(page, LESSON, ID);
  await editor.write('for (;;);');
  await editor.button('Run').click();
  await expect(page.locator('iframe')).toHaveCount(1);
  const duringRun = await page.evaluate(() => ({ ...sessionStorage }));
  await page.reload();
  await editor.open();
  await expect(editor.block).not.toContainText('tab closed');

  await page.evaluate((items) => Object.assign(sessionStorage, items), duringRun);
  await page.reload();
  await editor.open();
  await expect(editor.block).toContainText('tab closed during the last run');
  await expect(editor.code).toHaveText('for (;;);');
});
