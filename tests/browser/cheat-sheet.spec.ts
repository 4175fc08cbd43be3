import { SLUGS } from '../../solvers/slugs.ts';
import { expect, test } from './fixtures.ts';

const pagesIn = (pdf: Buffer) => pdf.toString('latin1').match(/\/Type \/Page\b/g)?.length;

test('the cheat sheet has every game, and prints on two pages in any language', async ({
  page,
}) => {
  await page.goto('cheat-sheet/');
  for (const language of ['TypeScript', 'Python', 'C++', 'Java']) {
    await page.getByRole('tab', { name: language }).first().click();
    await expect(page.getByRole('tabpanel', { name: language })).toHaveCount(3);
    for (const format of ['A4', 'Letter']) {
      expect.soft(pagesIn(await page.pdf({ format })), `${language} on ${format}`).toBe(2);
    }
  }

  await page.emulateMedia({ media: 'print' });
  const code = page.locator('.sg-code:visible').first();
  const pixels = await code.evaluate((block) => parseFloat(getComputedStyle(block).fontSize));
  expect.soft(pixels * 0.75, 'the printed code’s size, in points').toBeGreaterThan(7.9);
  await page.emulateMedia({ media: 'screen' });

  expect.soft(await page.locator('.sg-every-game tbody tr').count()).toBe(SLUGS.length);
  await expect.soft(page.locator('.sl-markdown-content a[href$="/practice/"]')).toBeVisible();
  await page.getByRole('link', { name: 'exchange argument' }).click();
  await expect(page.locator('dfn:target')).toHaveText('exchange argument');
});
