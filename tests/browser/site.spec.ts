// What must hold on every page.
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import {
  BUDGETS,
  PHONE,
  pagePaths,
  scrollToTheEnd,
  weighPage,
} from '../../bench/support/page-weight.ts';
import { expect, test } from './fixtures.ts';

const sidewaysScroll = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

for (const path of pagePaths()) {
  test(`/${path} wakes on a phone within its budgets @sub-path`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    const { html, script } = await weighPage(page, `./${path}`);
    expect(script).toBeGreaterThan(0);
    expect(script).toBeLessThanOrEqual(BUDGETS.script);
    expect(html).toBeLessThanOrEqual(BUDGETS.html);
    expect(await sidewaysScroll(page)).toBe(0);
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /\w+ \w+/);
  });

  for (const [colorScheme, viewport] of [
    ['light', PHONE],
    ['dark', { width: 1280, height: 720 }],
  ] as const) {
    test(`/${path} has no axe violations in the ${colorScheme} theme`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(viewport);
      await page.goto(`./${path}`);
      await scrollToTheEnd(page);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
        ),
      ).toEqual([]);
    });
  }
}

test('search finds a lesson, from an address without its slash @sub-path', async ({ page }) => {
  await page.goto('stone-game-iii');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Stone Game III');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByPlaceholder('Search').fill('monotone queue');
  await page.getByRole('dialog').getByRole('link', { name: 'Stone Game II', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Stone Game II');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  for (const [path, results] of [
    ['stone-game-ii/', ['f(2, 1) = 13', '394,261', '4.1 × 10²⁹', '422,925', 'class SlidingMin']],
    ['stone-game-iii/', ['d(1) = 12', '266,079 calls', 'Maximum call stack', 'ring[i % 4] = best']],
  ] as const) {
    test(`/${path} reads whole @sub-path`, async ({ page }) => {
      await page.goto(path);
      for (const result of results) {
        await expect(page.locator('main')).toContainText(result, { useInnerText: true });
      }
      for (const solver of await page.locator('[id^=solver-].sg-frame').all()) {
        await expect(solver).toContainText(/Alice/);
      }
      await expect(
        page.locator(`#solver-${path.slice(0, -1)}-memo .sg-tree-svg:visible .node`).first(),
      ).toBeVisible();
      await expect(page.locator('math[display=block]').first()).toBeVisible();
      expect(await sidewaysScroll(page)).toBe(0);
    });
  }
});
