import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';

test('a listing copies as the tested file @sub-path', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('stone-game-ii/');
  const listing = page.locator('#edit-stone-game-ii-memo-ts');
  await listing.getByRole('button', { name: 'Copy' }).click();
  await expect(listing.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    readFileSync('solvers/games/stone-game-ii/memo.ts', 'utf8'),
  );
});
