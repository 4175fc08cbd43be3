import { editorOn } from './editor.ts';
import { expect, test, wake } from './fixtures.ts';

const GAME = 'stone-game-iii';

test('text that Back restores after a widget has woken gets no old answer under it', async ({
  page,
}) => {
  await page.goto(`${GAME}/`);
  // An open editor has a box too, which will be gone after Back.
  await editorOn(page, `edit-${GAME}-memo-ts`).open();
  const solver = await wake(page.locator(`#solver-${GAME}-table`));
  await solver.getByRole('textbox').fill('9 8 7');
  await page.goto('about:blank');

  // Chromium restores text once the page has loaded, so an image holds that back.
  const { promise: widgetIsAwake, resolve } = Promise.withResolvers<void>();
  await page.route('**/slow.svg', async (route) => {
    await widgetIsAwake;
    await route.fulfill({ contentType: 'image/svg+xml', body: '<svg/>' });
  });
  await page.addInitScript(() => void (new Image().src = 'slow.svg'));
  await page.goBack({ waitUntil: 'domcontentloaded' });
  await wake(solver);
  await expect(solver.getByRole('textbox')).not.toHaveValue('9 8 7');
  resolve();
  await expect(solver.getByRole('textbox')).toHaveValue('9 8 7');
  await expect(solver).toContainText('The input has changed');
});
