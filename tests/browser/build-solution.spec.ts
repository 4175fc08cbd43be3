import { axeViolations } from './accessibility.ts';
import { expect, test, unfold } from './fixtures.ts';

test('a solution is built on a phone, past a mistake, another language and a reload', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto('nim/');
  await page.getByRole('link', { name: 'Build the solution from its lines' }).click();
  const build = page.locator('#build-nim');
  const status = build.getByRole('status');
  const button = (name: string) => build.getByRole('button', { name });
  const tab = (name: string) => build.getByRole('tab', { name });
  const count = page.locator('[data-lesson=nim] [data-count]');

  await button('for (').click();
  await expect(status).toContainText('Gap 1 does not start a loop');
  for (const line of ['let xor', 'for (', 'xor += ']) await button(line).click();
  await tab('Python').click();
  await expect(status).toContainText('Gap 1 of 4');
  await tab('TypeScript').click();
  await page.reload();
  await expect(status).toContainText('Gap 4 of 4');

  await button('return').click();
  await expect(status).toContainText(/Look at gap 3.*Adding the Grundy values/);
  await expect(count).toHaveText('0');
  expect(await axeViolations(page, '#build-nim')).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await button('Retry from gap 3').click();
  await expect(status).toContainText('Gap 3 of 4');
  await button('Undo').click();
  await button('xor += ').press('Enter');
  await button('xor ^= heaps[i];').press('Space');
  await expect(status).toContainText('Right!');
  await expect(count).toHaveText('1');

  await page.emulateMedia({ media: 'print' });
  await expect(button('let xor')).toBeVisible();
  await expect(build.locator('pre').first().getByText('xor').filter({ visible: true })).toHaveCount(
    0,
  );

  await page.emulateMedia({ media: 'screen' });
  await button('return').click();
  const front = await page.context().newPage();
  await front.goto('./');
  await front.getByRole('button', { name: 'Start over' }).click();
  await front.getByRole('button', { name: 'Clear progress and code' }).click();
  await expect(status).toContainText('Gap 1 of 4');
  await expect(button('Undo')).toBeDisabled();
});

test('a mistake is shown only in a language that allows it', async ({ page }) => {
  await page.goto('stone-game-vi/');
  const mistakes = await unfold(page.locator('.sg-mistakes'));
  const javascriptOnly = mistakes.getByText('Calling sort() with no comparator');
  await expect(javascriptOnly).toBeVisible();
  await mistakes.getByRole('tab', { name: 'C++' }).click();
  await expect(javascriptOnly).toBeHidden();
});
