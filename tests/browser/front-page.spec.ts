import { PHONE } from '../../bench/support/page-weight.ts';
import { editorOn } from './editor.ts';
import { expect, test } from './fixtures.ts';

test('the first screen has a game, Start and the finder @sub-path', async ({ page }) => {
  await page.goto('./');
  const start = page.getByRole('link', { name: 'Start the course' });
  const finder = page.getByRole('search');
  const field = finder.getByRole('textbox');
  for (const screen of [{ width: 1280, height: 720 }, PHONE]) {
    await page.setViewportSize(screen);
    for (const part of [start, field, page.locator('#play .sg-picture')]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  }

  await field.fill('114');
  await expect(finder.getByRole('link')).toHaveText(['1140 Stone Game II']);
  await field.press('Enter');
  await expect(finder.getByRole('status')).toContainText('This course has no problem 114.');
  await field.press('ArrowDown');
  await expect(finder.getByRole('link').first()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(finder.getByRole('link')).toHaveCount(0);
  await field.fill('486');
  await field.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Stone Game I');

  await page.goBack();
  await start.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Two-player games');
});

test('Watch steps through a solver, and Write has its solution accepted', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Watch it step by step' }).click();
  await expect(page.locator('#watch').getByRole('group', { name: 'Stepper' })).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);

  const editor = editorOn(page, 'edit-stone-game-iii-table-ts');
  await editor.open();
  await expect(await editor.submit()).toContainText('Accepted');
});

test('search works once the network is back', async ({ page, faults }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Search' }).click();
  const dialog = page.getByRole('dialog');
  await page.route('**/pagefind.js*', (route) => route.abort(), { times: 1 });
  await dialog.getByRole('textbox').fill('mini');
  await expect(dialog.getByRole('status')).toContainText('A download failed');
  faults.length = 0;
  await dialog.getByRole('textbox').fill('minimax');
  await expect(dialog.getByRole('link').first()).toHaveText('minimax');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  test('the finder lists every problem by its number', async ({ page }) => {
    await page.goto('./');
    await page.getByRole('search').getByRole('textbox').click();
    await page.getByRole('search').getByRole('link', { name: '1406' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Stone Game III');
  });
});
